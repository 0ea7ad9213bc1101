// Identities that hold for all 32 or 64 bits.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int x = Verifier.nondetInt();
    int y = Verifier.nondetInt();
    //~ assertion_free [1, 1] assert x + y == (x ^ y) + (x & y);
    assert x + y == (x ^ y) + ((x & y) << 1);
    //~ assertion_free [-1] assert x >> 32 == x && x >>> 31 == x >> 31;
    assert x >> 32 == x && x >>> 31 == -(x >> 31);
    //~ assertion_free [-2147483648] assert x >= 0 || -x > 0;
    assert x >= 0 || -x > 0 || x == Integer.MIN_VALUE;
    long packed = (long) x << 32 | y & 0xFFFFFFFFL;
    //~ assertion_free [0, 128] assert (byte) packed == (y & 255);
    assert (int) (packed >> 32) == x && (byte) packed == y << 24 >> 24;
    //~ assertion_free [-3] assert x / 2 == x >> 1;
    assert x / 2 * 2 + x % 2 == x && (char) x == (x & 65535);
  }
}
