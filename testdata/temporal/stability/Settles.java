import org.sosy_lab.sv_benchmarks.Verifier;

// After the warm-up the mode stays.
class Settles {
  static int mode;

  public static void main(String[] args) {
    int warmUp = Verifier.nondetInt();
    while (true) {
      if (warmUp > 0) {
        warmUp--;
        mode = 0;
      } else {
        mode = 1;
      }
    }
  }
}
