import org.sosy_lab.sv_benchmarks.Verifier;

// It is busy up to the write that marks it done.
class BusyUntilDone {
  static boolean busy = true, done;

  public static void main(String[] args) {
    for (int left = Verifier.nondetInt(); left > 0; left--) {
      busy = true;
    }
    done = true;
    busy = false;
  }
}
