// A call that cannot fail on an infeasible path throws when it is made again.
//! assertion_free [1, 1, 1234567]
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int inverse(int divisor) { return 1 / divisor; }

  public static void main(String[] args) {
    int x = Verifier.nondetInt(), y = Verifier.nondetInt();
    if (x < y && y < x) inverse(0);
    int k = Verifier.nondetInt();
    try {
      inverse(0);
    } catch (ArithmeticException exception) {
      assert (k * 0x9E3779B1 ^ k >>> 7) != (1234567 * 0x9E3779B1 ^ 1234567 >>> 7);
    }
  }
}
