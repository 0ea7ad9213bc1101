import java.time.*;
import java.time.temporal.*;
import java.util.*;

/** Dates and times for the scenarios, many of them at a boundary. */
abstract class TimeValues extends Scenario {
  void start() {}

  int length() { return 2; }

  @SafeVarargs
  static <T> T among(T... all) { return all[pick(all.length)]; }

  static <T> T orNull(T value) { return pick(40) == 0 ? null : value; }

  static long amount() {
    long[] extremes = {
      Long.MIN_VALUE, Long.MAX_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, 999_999_999, 1000_000_000, 365241780471L,
      31556889864403199L, Long.MAX_VALUE / 1000, Long.MAX_VALUE / 86400, -86400, 9223372036L, 1L << 40, -(1L << 55)
    };
    int choice = pick(10);
    if (choice < 2) return extremes[pick(extremes.length)] + pick(3) - 1;
    return choice < 7 ? pick(36) - 4 : choice < 9 ? pick(800) - 400 : pick(2_000_000) - 1_000_000;
  }

  static int small() { return (int) amount(); }

  static int year() {
    return pick(4) > 0
        ? 1995 + pick(40) : among(-999_999_999, 999_999_999, 0, 1, -1, 1900, 2100, 9999, 10000, -400, 1582);
  }

  static LocalDate date() {
    if (pick(20) == 0) return flip() ? LocalDate.MIN : LocalDate.MAX;
    LocalDate first = LocalDate.of(year(), flip() ? 1 + pick(12) : among(1, 2, 3, 10, 12), 1);
    return first.withDayOfMonth(flip() ? 1 + pick(28) : flip() ? 1 : first.lengthOfMonth());
  }

  static int nano() { return among(0, 0, 0, 1, 1000, 1000_000, 120_000_000, 999_999_999, 500_000_500); }

  static LocalTime time() {
    if (pick(6) == 0) return flip() ? LocalTime.MIN : LocalTime.MAX;
    return LocalTime.of(flip() ? pick(24) : 2, pick(60), flip() ? 0 : pick(60), nano());
  }

  static LocalDateTime local() { return date().atTime(time()); }
  static ZoneOffset offset() { return ZoneOffset.ofTotalSeconds(among(0, 0, 3600, -34200, 64800, -64800, 3723, -60)); }
  static OffsetDateTime atOffset() { return local().atOffset(offset()); }
  static ZonedDateTime zoned() { return local().atZone(zone()); }

  static ZoneId zone() {
    if (pick(3) > 0) return offset();
    return ZoneId.of(among("UTC", "GMT+02:00", "Europe/Paris", "Pacific/Apia", "America/Sao_Paulo"));
  }

  static Instant instant() {
    if (pick(12) == 0) return flip() ? Instant.MIN : Instant.MAX;
    return pick(4) == 0 ? Instant.ofEpochMilli(amount()) : atOffset().toInstant();
  }

  static Duration duration() { return Duration.ofSeconds(amount(), nano()); }
  static Period period() { return Period.of(flip() ? 0 : small(), flip() ? 0 : small(), flip() ? 0 : small()); }
  static ChronoUnit unit() { return orNull(ChronoUnit.values()[pick(16)]); }
  static ChronoField field() { return orNull(ChronoField.values()[pick(30)]); }
  static DayOfWeek weekday() { return DayOfWeek.of(1 + pick(7)); }

  static Locale locale() {
    if (flip()) return among(Locale.US, Locale.GERMANY, Locale.ROOT, Locale.UK, Locale.ENGLISH, Locale.FRANCE);
    return flip() ? Locale.US : among(Locale.getDefault(), new Locale("th", "TH"), new Locale("ja", "JP", "JP"));
  }

  static Temporal temporal(int kind) {
    switch (kind) {
      case 0: return date();
      case 1: return time();
      case 2: return local();
      case 3: return instant();
      case 4: return atOffset();
      case 5: return zoned();
      case 6: return time().atOffset(offset());
      case 7: return Year.of(year());
      default: return YearMonth.from(date());
    }
  }

  static Temporal temporal() { return temporal(pick(9)); }

  static TemporalAccessor accessor() {
    if (pick(4) > 0) return temporal();
    return TimeValues.<TemporalAccessor>among(Month.of(1 + pick(12)), weekday(), MonthDay.from(date()), offset());
  }

  /** Shows the value, and which class it has. */
  static void look(Object value) {
    if (value instanceof LocalDate) {
      LocalDate date = (LocalDate) value;
      see(date.toEpochDay());
      see(date.getYear() * 10000L + date.getMonthValue() * 100 + date.getDayOfMonth());
      see(date.lengthOfMonth());
      see(date.get(ChronoField.DAY_OF_WEEK));
    } else if (value instanceof LocalDateTime) {
      look(((LocalDateTime) value).toLocalDate());
      look(((LocalDateTime) value).toLocalTime());
    } else if (value instanceof LocalTime) {
      LocalTime time = (LocalTime) value;
      see(time.toNanoOfDay());
      see(time.getHour() * 10000 + time.getMinute() * 100 + time.getSecond());
      see(time.getNano());
    } else if (value instanceof ZonedDateTime) {
      see(((ZonedDateTime) value).toEpochSecond());
      look(((ZonedDateTime) value).toLocalDateTime());
    } else if (value instanceof OffsetDateTime) {
      see(((OffsetDateTime) value).getOffset().getTotalSeconds());
      look(((OffsetDateTime) value).toZonedDateTime());
    } else if (value instanceof Instant) {
      see(((Instant) value).getEpochSecond());
      see(((Instant) value).getNano());
    } else if (value instanceof Duration) {
      see(((Duration) value).getSeconds());
      see(((Duration) value).getNano());
    } else if (value instanceof Period) {
      see(((Period) value).toTotalMonths());
      see(((Period) value).getDays());
    } else {
      see(value == null ? "null" : value.toString());
    }
  }
}
