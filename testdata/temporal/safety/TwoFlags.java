import org.sosy_lab.sv_benchmarks.Verifier;

// One flag is lowered before the other is raised.
class TwoFlags {
  static boolean left, right;

  public static void main(String[] args) {
    while (true) {
      if (Verifier.nondetBoolean()) {
        right = false;
        left = true;
      } else {
        left = false;
        right = true;
      }
    }
  }
}
