import org.sosy_lab.sv_benchmarks.Verifier;

// The value stays even, through wraparound too.
class EvenSteps {
  static int x;

  public static void main(String[] args) {
    while (Verifier.nondetBoolean()) {
      x += Verifier.nondetBoolean() ? 2 : 4;
    }
  }
}
