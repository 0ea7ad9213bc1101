import org.sosy_lab.sv_benchmarks.Verifier;

// The warm-up can begin again and again.
class Relapses {
  static int mode;

  public static void main(String[] args) {
    int warmUp = Verifier.nondetInt();
    while (true) {
      if (warmUp > 0) {
        warmUp--;
        mode = 0;
      } else {
        mode = 1;
        warmUp = Verifier.nondetInt();
      }
    }
  }
}
