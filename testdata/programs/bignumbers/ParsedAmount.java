// A short text may still have a huge exponent.
import java.math.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    String text = Verifier.nondetString();
    if (text.length() > 40) return;
    BigDecimal amount;
    try {
      amount = new BigDecimal(text);
    //~ exception_free ["x"] } catch (ArithmeticException malformed) {
    } catch (NumberFormatException malformed) {
      return;
    }
    //~ exception_free ["1e2000000000"] if (amount.scale() > 2) return;
    if (amount.scale() < 0 || amount.scale() > 2) return;
    amount.setScale(2);
  }
}
