// Every conversion and flag of a format, with the arguments that each takes.
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.IllegalFormatException;
import java.util.Locale;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    double x = Verifier.nondetDouble();
    //~ exception_free [1, 1.0] String.format("%#x %<o %<(x", n);
    //~ exception_free [1, 1.0] String.format("%<d", n);
    //~ exception_free [1, 1.0] String.format("%#s", n);
    String.format("%#x %<o %<(,d %1$h %%", n);
    //~ exception_free [1, 1.0] String.format("%,10.3g %<a %<,e", x);
    String.format("%,10.3g %<a %<+E", x);
    //~ exception_free [1, 1.0] String.format("%a %+x", new BigDecimal("1.5"), BigInteger.TEN);
    String.format("%.2f %+x", new BigDecimal("1.5"), BigInteger.TEN);
    //~ exception_free [1, 1.0] String.format("%tF %<tT", n);
    //~ exception_free [1, 1.0] String.format("%tF %<tq", (long) n);
    String.format("%tF %<tT", (long) n);
    //~ assertion_free [1, 1.0] assert String.format(Locale.US, "%(,010.2f", -1234.565).equals("(1,234.56)");
    assert String.format(Locale.US, "%(,010.2f", -1234.565).equals("(1,234.57)");
    //~ assertion_free [256, 1.0] assert String.format("%02X", n & 0x1FF).length() == 2;
    assert String.format("%02X", n & 0xFF).length() == 2;
    try {
      String.format(args.length > 0 ? args[0] : "%", new StringBuilder(), n);
    } catch (IllegalFormatException e) {
      System.out.println(e.getMessage().length());
    } catch (RuntimeException e) {
      System.out.println("too wide");
    }
  }
}
