import java.time.*;
import java.time.format.*;

class Main {
  //~ exception_free [] static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-ddTHH:mm");
  static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm");

  public static void main(String[] args) {
    //~ exception_free [] String stamp = STAMP.format(LocalDate.now());
    String stamp = STAMP.format(LocalDateTime.now());
    //~ exception_free [] System.out.println(stamp.substring(0, 19));
    System.out.println(stamp.substring(0, 16));
    //~ exception_free [] System.out.println(STAMP.format(Instant.now()));
    System.out.println(STAMP.withZone(ZoneId.systemDefault()).format(Instant.now()));
    //~ exception_free [] FormatStyle style = FormatStyle.FULL;
    FormatStyle style = FormatStyle.SHORT;
    System.out.println(LocalTime.NOON.format(DateTimeFormatter.ofLocalizedTime(style)));
    //~ exception_free [] DateTimeFormatter clock = DateTimeFormatter.ofPattern("hh:mm");
    DateTimeFormatter clock = DateTimeFormatter.ofPattern("HH:mm");
    assert LocalTime.parse("09:30", clock).getHour() == 9;
    //~ exception_free [] LocalDateTime start = LocalDateTime.parse("2024-02-29");
    LocalDateTime start = LocalDate.parse("2024-02-29").atStartOfDay();
    assert start.format(STAMP).equals("2024-02-29T00:00");
  }
}
