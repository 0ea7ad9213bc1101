// A comparison gives the sign of a difference.
import java.math.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    BigDecimal balance = BigDecimal.valueOf(Verifier.nondetInt(), 2);
    BigDecimal amount = BigDecimal.valueOf(Verifier.nondetInt(), 2);
    //~ assertion_free [1, 2] if (amount.signum() <= 0) return;
    if (amount.signum() <= 0 || balance.compareTo(amount) < 0) return;
    BigDecimal rest = balance.subtract(amount);
    //~ assertion_free [2, 2] assert rest.signum() > 0;
    assert rest.signum() >= 0;
    //~ exception_free [3, 2] rest.intValueExact();
    rest.movePointRight(2).longValueExact();
  }
}
