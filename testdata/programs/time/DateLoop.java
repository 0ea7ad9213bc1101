import java.time.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    LocalDate start = LocalDate.now();
    LocalDate end = start.plusDays(Verifier.nondetByte());
    int[] byWeekday = new int[7];
    for (LocalDate day = start; day.isBefore(end); day = day.plusDays(1)) {
      //~ exception_free [7] byWeekday[day.getDayOfWeek().getValue()]++;
      byWeekday[day.getDayOfWeek().ordinal()]++;
    }
  }
}
