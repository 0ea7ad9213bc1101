import org.sosy_lab.sv_benchmarks.Verifier;

// The lock is freed on both ways out.
class LockIsFreed {
  static boolean locked;

  static int work(int parts) {
    return 100 / parts;
  }

  public static void main(String[] args) {
    locked = true;
    try {
      work(Verifier.nondetInt());
    } catch (ArithmeticException e) {
      work(1);
    }
    locked = false;
  }
}
