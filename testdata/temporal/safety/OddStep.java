import org.sosy_lab.sv_benchmarks.Verifier;

// One branch adds three.
class OddStep {
  static int x;

  public static void main(String[] args) {
    while (Verifier.nondetBoolean()) {
      x += Verifier.nondetBoolean() ? 2 : 3;
    }
  }
}
