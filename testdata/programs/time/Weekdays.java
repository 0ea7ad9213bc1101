import java.time.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    LocalDate day = LocalDate.ofEpochDay(Verifier.nondetShort());
    if (day.getDayOfWeek() == DayOfWeek.SATURDAY) {
      //~ assertion_free [2] day = day.plusDays(1);
      day = day.plusDays(2);
    } else if (day.getDayOfWeek() == DayOfWeek.SUNDAY) {
      day = day.plusDays(1);
    }
    assert day.getDayOfWeek().getValue() <= 5;
  }
}
