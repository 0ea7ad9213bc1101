import org.sosy_lab.sv_benchmarks.Verifier;

// The second flag is raised while the first is up.
class TwoFlagsOverlap {
  static boolean left, right;

  public static void main(String[] args) {
    while (true) {
      if (Verifier.nondetBoolean()) {
        right = false;
        left = true;
      } else {
        right = true;
        left = false;
      }
    }
  }
}
