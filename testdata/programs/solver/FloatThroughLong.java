// A float loses its fraction on the way through a long. The hash hides the run from the search.
//! assertion_free [123456.789, 1234567]
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    float f = Verifier.nondetFloat();
    int k = Verifier.nondetInt();
    if (f > 1 && f < 1e6f && (k * 0x9E3779B1 ^ k >>> 7) == (1234567 * 0x9E3779B1 ^ 1234567 >>> 7)) {
      assert (float) (long) f == f;
    }
  }
}
