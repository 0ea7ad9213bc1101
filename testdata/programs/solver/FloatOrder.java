// NaN, signed zeros, rounding and saturating conversions.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    float x = Verifier.nondetFloat();
    float y = Verifier.nondetFloat();
    //~ assertion_free ["NaN", 0] assert x < y || x >= y;
    assert x < y || x >= y || x != x || y != y;
    //~ assertion_free [16777216, 0] assert x != x || x + 1 > x || x > 1e30f || x < -1e30f;
    assert x != x || x + 1 >= x;
    //~ assertion_free [0.5, 0.25] assert !(x > y) || (int) x > (int) y;
    assert !(x > y) || (int) x >= (int) y;
    int n = Verifier.nondetInt();
    //~ assertion_free [0, 0, 16777217] assert (int) (float) n == n;
    assert (int) (double) n == n;
  }
}
