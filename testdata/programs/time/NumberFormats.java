import java.math.RoundingMode;
import java.text.*;
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) throws ParseException {
    //~ exception_free [0.5] DecimalFormat format = new DecimalFormat("#.##0.00");
    DecimalFormat format = new DecimalFormat("#,##0.00");
    //~ exception_free [0.001] format.setRoundingMode(RoundingMode.UNNECESSARY);
    format.setRoundingMode(RoundingMode.HALF_UP);
    double price = Verifier.nondetDouble();
    //~ exception_free [0.5] System.out.println(format.format("" + price));
    System.out.println(format.format(price));
    //~ exception_free [0.5] NumberFormat local = NumberFormat.getInstance(Locale.GERMANY);
    NumberFormat local = NumberFormat.getInstance(Locale.US);
    assert Double.parseDouble(local.format(1.5)) == 1.5;
    //~ exception_free [0.5] System.out.println((Double) local.parse("12"));
    System.out.println(local.parse("12").doubleValue());
    //~ exception_free [0.5] System.out.println(Currency.getInstance(Locale.GERMAN).getSymbol());
    System.out.println(Currency.getInstance(Locale.GERMANY).getSymbol());
  }
}
