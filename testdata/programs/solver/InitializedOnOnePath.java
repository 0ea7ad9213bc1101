// An initializer runs once, at the first use on each path.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int seed;

  static class Holder {
    static final int SEEN = seed;
  }

  public static void main(String[] args) {
    int x = Verifier.nondetInt();
    int y = Verifier.nondetInt();
    seed = x;
    if ((x ^ y) > 0) System.out.println(Holder.SEEN);
    seed = y;
    //~ assertion_free [1, 0] assert Holder.SEEN == y;
    assert Holder.SEEN == ((y ^ x) > 0 ? x : y);
  }
}
