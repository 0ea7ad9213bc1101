// `x + 1` is above `x` only where it cannot wrap.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int x = Verifier.nondetInt();
    int next = x + 1;
    //~ assertion_free [2147483647] if (x < 0) return;
    if (x == Integer.MAX_VALUE) return;
    assert next > x;
    long wide = Verifier.nondetLong();
    //~ assertion_free [0, -9223372036854775808] if (wide > 0) return;
    if (wide < -5) return;
    assert wide - 1 < wide;
  }
}
