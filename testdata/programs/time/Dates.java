import java.time.*;
import java.time.format.DateTimeParseException;
import java.time.temporal.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    LocalDate date;
    try {
      date = LocalDate.parse(Verifier.nondetString());
      //~ exception_free ["2023-02-29"] } catch (IllegalArgumentException unreadable) {
    } catch (DateTimeParseException unreadable) {
      unreadable.printStackTrace();
      return;
    }
    //~ exception_free ["+999999999-12-31"] if (date.getYear() < 1900) return;
    if (date.getYear() < 1900 || date.getYear() > 2200) return;
    LocalDate next = date.plusDays(1);
    assert next.isAfter(date) && ChronoUnit.DAYS.between(date, next) == 1;
    //~ exception_free ["2024-02-01"] LocalDate last = date.withDayOfMonth(30);
    LocalDate last = date.withDayOfMonth(date.lengthOfMonth());
    //~ exception_free ["2024-02-29"] LocalDate again = LocalDate.of(2025, date.getMonth(), date.getDayOfMonth());
    LocalDate again = date.withYear(2025);
    int[] sales = new int[12];
    //~ exception_free ["2024-12-01"] sales[again.getMonthValue()]++;
    sales[again.getMonthValue() - 1]++;
    //~ exception_free ["2024-12-01"] LocalDate later = last.plus(Duration.ofDays(1));
    LocalDate later = last.plus(Period.ofDays(1));
    //~ exception_free ["2024-12-01"] System.out.println(later.get(ChronoField.HOUR_OF_DAY));
    System.out.println(later.with(TemporalAdjusters.lastDayOfMonth()).get(IsoFields.QUARTER_OF_YEAR));
    //~ assertion_free ["2024-12-01"] assert date.toString().length() == 8;
    assert date.toString().length() == 10;
  }
}
