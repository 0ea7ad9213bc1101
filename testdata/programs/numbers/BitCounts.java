// Zero has as many trailing zeros as it has bits.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int mask = Verifier.nondetInt();
    String[] names = new String[32];
    //~ exception_free [0] names[Integer.numberOfTrailingZeros(mask)] = "low";
    if (mask != 0) names[Integer.numberOfTrailingZeros(mask)] = "low";
    //~ exception_free [-1] names[Integer.bitCount(mask)] = "count";
    if (mask >= 0) names[Integer.bitCount(mask)] = "count";
  }
}
