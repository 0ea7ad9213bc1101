import java.time.LocalDate;
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    //~ exception_free [0] Set<LocalDate> holidays = Set.of(LocalDate.of(1970, 1, 1), LocalDate.ofEpochDay(0));
    Set<LocalDate> holidays = Set.of(LocalDate.of(1970, 1, 1), LocalDate.ofEpochDay(1));
    LocalDate day = LocalDate.ofEpochDay(Verifier.nondetShort());
    Map<LocalDate, String> notes = new TreeMap<>();
    notes.put(day, "due");
    //~ exception_free [0] if (holidays.contains(day)) notes.put(null, "holiday");
    if (holidays.contains(day)) notes.put(day.plusDays(1), "holiday");
    System.out.println(notes);
  }
}
