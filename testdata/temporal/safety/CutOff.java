import org.sosy_lab.sv_benchmarks.Verifier;

// Every run with a negative value is cut off later.
class CutOff {
  static int x;

  public static void main(String[] args) {
    x = Verifier.nondetInt();
    Verifier.assume(x >= 0);
  }
}
