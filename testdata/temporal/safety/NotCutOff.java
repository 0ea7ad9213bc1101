import org.sosy_lab.sv_benchmarks.Verifier;

// The assumption lets -1 through.
class NotCutOff {
  static int x;

  public static void main(String[] args) {
    x = Verifier.nondetInt();
    Verifier.assume(x >= -1);
  }
}
