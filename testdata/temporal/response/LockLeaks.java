import org.sosy_lab.sv_benchmarks.Verifier;

// An exception ends the run with the lock held.
class LockLeaks {
  static boolean locked;

  static int work(int parts) {
    return 100 / parts;
  }

  public static void main(String[] args) {
    locked = true;
    try {
      work(Verifier.nondetInt());
    } catch (IllegalStateException e) {
      work(1);
    }
    locked = false;
  }
}
