import java.text.*;
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    Locale locale = Verifier.nondetBoolean() ? new Locale("ja", "JP", "JP") : Locale.getDefault();
    Calendar calendar = Calendar.getInstance(locale);
    calendar.setTime(new Date(Verifier.nondetLong()));
    int[] byWeekday = new int[7];
    //~ exception_free [false, 216000000] byWeekday[calendar.get(Calendar.DAY_OF_WEEK)]++;
    byWeekday[calendar.get(Calendar.DAY_OF_WEEK) - 1]++;
    //~ exception_free [true, 0] GregorianCalendar gregorian = (GregorianCalendar) calendar;
    GregorianCalendar gregorian = (GregorianCalendar) Calendar.getInstance(Locale.US);
    //~ assertion_free [true, 0] assert Calendar.getInstance(locale).get(Calendar.YEAR) >= 1969;
    assert gregorian.get(Calendar.YEAR) >= 1969;
    //~ exception_free [false, 0] gregorian.setLenient(false);
    gregorian.setLenient(true);
    gregorian.set(2023, Calendar.FEBRUARY, 29);
    //~ exception_free [false, 0] DateFormat format = new SimpleDateFormat("yyyy-MM-ddTHH");
    DateFormat format = new SimpleDateFormat("yyyy-MM-dd");
    //~ exception_free [false, 0] System.out.println(format.format(calendar));
    System.out.println(format.format(gregorian.getTime()));
    try {
      System.out.println(format.parse(args.length > 0 ? args[0] : "").getTime());
    } catch (ParseException unreadable) {
      System.out.println(unreadable.getErrorOffset());
    }
  }
}
