// The exception for an empty text has a cause on some JDKs.
import java.math.BigDecimal;

class Main {
  public static void main(String[] args) {
    try {
      //~ assertion_free [] new BigDecimal("");
      new BigDecimal("x");
    } catch (NumberFormatException failure) {
      assert failure.getCause() == null;
    }
  }
}
