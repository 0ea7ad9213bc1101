package model.java.time;

import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.ValueRange;
import model.java.time.temporal.StandardQuery;
import model.java.time.temporal.WeekField;
import model.java.util.Conventions;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.TimeText;

/** Takes any of the JDK's ISO dates and times apart, so that fields, queries and printing are written once. */
public final class Parts {
  private Parts() {}

  /** The set of {@link Fields} that it has. */
  public static long fields(Object temporal) {
    Fail.ifNull(temporal);
    //# for $Class $fields:
    //#   LocalDate Fields.DATE, LocalDateTime Fields.DATE|Fields.TIME, LocalTime Fields.TIME
    //#   Instant Fields.INSTANT|Fields.FRACTIONS, ZonedDateTime Fields.ALL, OffsetDateTime Fields.ALL-Fields.ZONE
    //#   OffsetTime Fields.TIME|Fields.OFFSET, Year Fields.YEARS, Month 1L<<Fields.MONTH_OF_YEAR
    //#   YearMonth Fields.YEARS|1L<<Fields.MONTH_OF_YEAR|1L<<Fields.PROLEPTIC_MONTH
    //#   MonthDay 1L<<Fields.MONTH_OF_YEAR|1L<<Fields.DAY_OF_MONTH, DayOfWeek 1L<<Fields.DAY_OF_WEEK
    //#   ZoneOffset Fields.OFFSET
    if (temporal instanceof $Class) return $fields;
    //# end
    Refuse.foreign();
    return 0;
  }

  /** Whether collections may treat it like a box. Its {@code equals} and {@code compareTo} test one number or two. */
  public static boolean isValue(Object value) {
    //# for $Class: LocalDate, LocalTime, LocalDateTime, Instant, Duration, YearMonth, Year, MonthDay
    if (value instanceof $Class) return true;
    //# end
    return false;
  }

  /** A date that agrees with the fields that it has, or null if it has none of a date. */
  private static LocalDate someDate(Object temporal) {
    if (temporal instanceof LocalDate date) return date;
    //# for $Class: LocalDateTime, ZonedDateTime, OffsetDateTime, YearMonth, Year, MonthDay
    if (temporal instanceof $Class whole) return whole.date;
    //# end
    if (temporal instanceof Month month) return LocalDate.of(2000, month, 1);
    return temporal instanceof DayOfWeek day ? LocalDate.ofEpochDay(4).plusDays(day.ordinal()) : null;
  }

  // Each of these gives null if there is no such part.

  static LocalDate date(Object temporal) {
    if (temporal instanceof Parsed parsed) return parsed.date();
    return Fields.has(fields(temporal), Fields.EPOCH_DAY) ? someDate(temporal) : null;
  }

  static LocalTime time(Object temporal) {
    if (temporal instanceof LocalTime time) return time;
    //# for $Class: LocalDateTime, ZonedDateTime, OffsetDateTime, OffsetTime
    if (temporal instanceof $Class whole) return whole.time;
    //# end
    if (temporal instanceof Parsed parsed) return parsed.time();
    fields(temporal);
    return null;
  }

  static ZoneOffset offset(Object temporal) {
    if (temporal instanceof ZoneOffset offset) return offset;
    //# for $Class: ZonedDateTime, OffsetDateTime, OffsetTime
    if (temporal instanceof $Class whole) return whole.offset;
    //# end
    if (temporal instanceof Parsed parsed) return parsed.offset();
    fields(temporal);
    return null;
  }

  static ZoneId zoneId(Object temporal) {
    if (temporal instanceof Parsed parsed) return parsed.zone();
    return (fields(temporal) & Fields.ZONE) != 0 ? ((ZonedDateTime) temporal).getZone() : null;
  }

  static ZoneId zone(Object temporal) {
    ZoneId zone = zoneId(temporal);
    return zone != null ? zone : offset(temporal);
  }

  static <T> T required(T part) {
    if (part == null) throw Refuse.conversion();
    return part;
  }

  /** The value of a field that another object is made of. */
  static int required(Object temporal, int field) {
    if (temporal instanceof Parsed parsed) return parsed.required(field);
    if (!Fields.has(fields(temporal), field)) throw Refuse.conversion();
    return (int) value(temporal, field);
  }

  private static long value(Object temporal, int field) {
    if (!Fields.has(fields(temporal), field)) throw Refuse.unsupported();
    if (field == Fields.INSTANT_SECONDS) return Instant.from((TemporalAccessor) temporal).getEpochSecond();
    if (field == Fields.OFFSET_SECONDS) return offset(temporal).getTotalSeconds();
    if (field >= Fields.DAY_OF_WEEK) return someDate(temporal).field(field);
    return (temporal instanceof Instant it ? LocalTime.ofNanoOfDay(it.getNano()) : time(temporal)).field(field);
  }

  static boolean supports(TemporalAccessor temporal, TemporalField field) {
    if (field instanceof WeekField) return field.isSupportedBy(temporal);
    return field != null && Fields.has(fields(temporal), Fields.of(field));
  }

  static long getLong(TemporalAccessor temporal, TemporalField field) {
    return field instanceof WeekField ? field.getFrom(temporal) : value(temporal, Fields.of(field));
  }

  static int get(TemporalAccessor temporal, TemporalField field) {
    long value = getLong(temporal, field);
    if (field instanceof WeekField || !Fields.has(Fields.BEYOND_INT, Fields.of(field))) return (int) value;
    boolean mayCheckRange = temporal instanceof YearMonth || temporal instanceof Instant;
    throw mayCheckRange && Model.anyBoolean() ? Refuse.value() : Refuse.unsupported();
  }

  static ValueRange range(TemporalAccessor temporal, TemporalField of) {
    int field = Fields.of(of);
    if (!Fields.has(fields(temporal), field)) throw Refuse.unsupported();
    if (temporal instanceof MonthDay it && field == Fields.DAY_OF_MONTH) {
      return ValueRange.of(1, it.getMonth().minLength(), it.getMonth().maxLength());
    }
    LocalDate date = someDate(temporal);
    switch (field) {
      case Fields.DAY_OF_MONTH: return ValueRange.of(1, date.lengthOfMonth());
      case Fields.DAY_OF_YEAR: return ValueRange.of(1, date.lengthOfYear());
      case Fields.ALIGNED_WEEK_OF_MONTH: return ValueRange.of(1, (date.lengthOfMonth() + 6) / 7);
      case Fields.YEAR_OF_ERA: return ValueRange.of(1, Civil.LAST_YEAR + (date.getYear() > 0 ? 0 : 1));
      default: return Fields.range(field);
    }
  }

  /** Answers a {@link StandardQuery}. */
  public static Object answer(Object temporal, int query) {
    switch (query) {
      case StandardQuery.DATE: return date(temporal);
      case StandardQuery.TIME: return time(temporal);
      case StandardQuery.OFFSET: return offset(temporal);
      case StandardQuery.ZONE_ID: return zoneId(temporal);
      default: return zone(temporal);
    }
  }

  /** What a pattern of {@code DateTimeFormatter} prints, once it is known that it can. */
  public static String print(String pattern, int style, Object temporal) {
    LocalDate date = someDate(temporal);
    if (date == null) date = LocalDate.ofEpochDay(0);
    LocalTime time = time(temporal);
    ZoneOffset offset = offset(temporal);
    long nanos = time != null ? time.toNanoOfDay() : temporal instanceof Instant it ? it.getNano() : 0;
    String text = date.print(pattern, false, style, fields(temporal), nanos, offset == null ? 0 : offset.seconds);
    return text != null ? text : Arithmetic.anyText(TimeText.shortest(pattern, false, style));
  }

  /** What a pattern of {@code SimpleDateFormat} prints for a local time after 1582, or else null. */
  public static String printLegacy(String pattern, int style, long millis, int offset) {
    LocalDate date = LocalDate.ofEpochDay(Arithmetic.floorDiv(millis, 86400_000));
    return date.print(pattern, true, style, Fields.ALL, Arithmetic.floorMod(millis, 86400_000) * 1000_000, offset);
  }

  /** For {@code toString}, whose patterns may use the private fields of {@code specialize/time/pattern.rs}. */
  static String show(String pattern, Object temporal, int longest) {
    String text = print(pattern, Conventions.ROOT, temporal);
    Arithmetic.within(text.length(), 0, longest);
    return text;
  }
}
