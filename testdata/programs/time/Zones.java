import java.time.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    //~ exception_free [0] ZoneId zone = ZoneId.of("CEST");
    ZoneId zone = ZoneId.of("Europe/Paris");
    int hours = Verifier.nondetInt();
    //~ exception_free [19] if (hours < 0 || hours > 23) return;
    if (hours < 0 || hours > 18) return;
    LocalDateTime local = LocalDateTime.of(2024, 3, 31, hours, 30);
    // Half past two does not exist on that day.
    //~ assertion_free [2] assert local.atZone(zone).getHour() == hours;
    assert local.atZone(ZoneOffset.ofHours(hours)).getHour() == hours;
    ZonedDateTime meeting = local.atZone(zone);
    assert meeting.plusHours(1).isAfter(meeting);
    System.out.println(meeting.withZoneSameInstant(ZoneId.of("Asia/Tokyo")));
  }
}
