// Any number of additions stays far from an overflow, but squaring does not.
import java.math.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    BigDecimal total = BigDecimal.ZERO;
    int count = 0;
    while (count < Integer.MAX_VALUE && Verifier.nondetBoolean()) {
      total = total.add(BigDecimal.valueOf(Verifier.nondetLong(), 2));
      count++;
    }
    //~ exception_free [false] if (count < 0) return;
    if (count == 0) return;
    //~ exception_free [true, 1, true, 0, true, 0, false] total.divide(BigDecimal.valueOf(count));
    total.divide(BigDecimal.valueOf(count), MathContext.DECIMAL64);
    //~ exception_free [true, 1, false] total.setScale(1);
    total.setScale(2);
    //~ exception_free [true, 1, false] total.setScale(Integer.MAX_VALUE);
    total.divide(BigDecimal.valueOf(100));
  }
}
