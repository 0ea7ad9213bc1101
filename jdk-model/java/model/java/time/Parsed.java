package model.java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.ValueRange;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.TimeText;

/**
 * What a formatter has read. If the text is no constant, or holds a case that is not followed here, the
 * result is <em>vague</em>: each question about it may get any answer.
 */
public final class Parsed implements TemporalAccessor {
  public static final String INSTANT = "uuuu-MM-dd'T'HH:mm:ss#g#z";

  private static final long ABSENT = TimeText.ABSENT;

  private final String pattern;
  private final int style;
  private final String text;
  private final ZoneId fallbackZone;

  private boolean isVague;
  private boolean hidesYear;
  private LocalDate date;
  private LocalTime time;
  private ZoneOffset offset;
  private Instant instant;

  private Parsed(String pattern, int style, String text, ZoneId fallbackZone) {
    this.pattern = pattern;
    this.style = style;
    this.text = text;
    this.fallbackZone = fallbackZone;
  }

  /** A strict formatter for parsing only, which spares the constants of {@code DateTimeFormatter}. */
  static DateTimeFormatter iso(String pattern) { return model.java.time.format.Formatters.iso(pattern, 0); }

  /** The pattern is null if it is not known. */
  public static Parsed of(String pattern, int style, boolean isStrict, Object zone, String text) {
    Parsed parsed = new Parsed(pattern, style, text, (ZoneId) zone);
    long year = parsed.read(Fields.YEAR);
    if (year == TimeText.INVALID) throw Refuse.text(text);
    parsed.isVague = year == TimeText.UNKNOWN || !parsed.resolveTime() || !parsed.resolveDate(isStrict);
    if (parsed.isVague && Model.anyBoolean()) throw Refuse.text(text);
    if (!parsed.isVague && pattern.equals(INSTANT)) {
      // That formatter keeps only the instant.
      parsed.instant = parsed.date.atTime(parsed.time).toInstant(parsed.offset);
      parsed.isVague = true;
    }
    return parsed;
  }

  private long read(int field) { return TimeText.read(pattern, false, style, text, field); }

  private long read(int field, long fallback) { return read(field) == ABSENT ? fallback : read(field); }

  private long checked(int field, long value) {
    if (value < Fields.least(field) || value > Fields.greatest(field)) throw Refuse.text(text);
    return value;
  }

  /** False for a case that is not followed. */
  private boolean resolveTime() {
    long seconds = read(Fields.OFFSET_SECONDS);
    if (seconds != ABSENT) offset = ZoneOffset.ofTotalSeconds((int) seconds);
    long hour = read(Fields.HOUR_OF_DAY);
    long clockHour = read(Fields.CLOCK_HOUR_OF_AMPM);
    long half = read(Fields.AMPM_OF_DAY);
    long minute = read(Fields.MINUTE_OF_HOUR);
    long second = read(Fields.SECOND_OF_MINUTE);
    long nano = read(Fields.NANO_OF_SECOND);
    if (clockHour != ABSENT) {
      if (hour != ABSENT || clockHour == 0 || fallbackZone != null && half == ABSENT) return false;
      checked(Fields.CLOCK_HOUR_OF_AMPM, clockHour);
      if (half == ABSENT) return minute <= 59 && second <= 59;
      hour = half * 12 + clockHour % 12;
    } else if (half != ABSENT) {
      return false;
    }
    if (hour == ABSENT) return minute == ABSENT && second == ABSENT && nano == ABSENT;
    if (hour == 24 || minute == ABSENT || second == 60 || second == ABSENT && nano != ABSENT) return false;
    time = LocalTime.of(
        (int) checked(Fields.HOUR_OF_DAY, hour),
        (int) checked(Fields.MINUTE_OF_HOUR, minute),
        (int) checked(Fields.SECOND_OF_MINUTE, read(Fields.SECOND_OF_MINUTE, 0)),
        (int) read(Fields.NANO_OF_SECOND, 0));
    return true;
  }

  private boolean resolveDate(boolean isStrict) {
    long yearOfEra = read(Fields.YEAR_OF_ERA);
    if (yearOfEra != ABSENT) {
      if (read(Fields.YEAR) != ABSENT || yearOfEra < 1 || yearOfEra > Civil.LAST_YEAR) return false;
      // Without an era, a strict formatter does not know the year.
      if (isStrict) hidesYear = true;
    }
    long month = read(Fields.MONTH_OF_YEAR);
    long day = read(Fields.DAY_OF_MONTH);
    if (year() == ABSENT || month == ABSENT || day == ABSENT) return true;
    LocalDate first = LocalDate.of((int) checked(Fields.YEAR, year()), (int) checked(Fields.MONTH_OF_YEAR, month), 1);
    if (checked(Fields.DAY_OF_MONTH, day) > first.lengthOfMonth() && isStrict) throw Refuse.text(text);
    date = first.withDayOfMonth((int) Math.min(day, first.lengthOfMonth()));
    long weekday = date.field(Fields.DAY_OF_WEEK);
    if (read(Fields.DAY_OF_WEEK, weekday) != weekday) throw Refuse.text(text);
    return true;
  }

  private long year() { return hidesYear ? ABSENT : read(Fields.YEAR, read(Fields.YEAR_OF_ERA)); }

  LocalDate date() { return !isVague ? date : Model.anyBoolean() ? LocalDate.any() : null; }
  LocalTime time() { return !isVague ? time : Model.anyBoolean() ? LocalTime.any() : null; }
  ZoneId zone() { return !isVague ? fallbackZone : Model.anyBoolean() ? ZoneRegion.anyZone() : null; }

  ZoneOffset offset() {
    // Some JDKs take the offset from the formatter's zone.
    if (!isVague && (offset != null || fallbackZone == null)) return offset;
    if (isVague && Model.anyBoolean()) throw Refuse.value();
    return Model.anyBoolean() ? ZoneOffset.any() : null;
  }

  ZonedDateTime zoned() {
    // JDKs differ in whether the offset or the formatter's zone decides.
    if (isVague || offset != null && fallbackZone != null) {
      if (Model.anyBoolean()) throw Refuse.conversion();
      return ZonedDateTime.of(LocalDate.any(), LocalTime.any(), ZoneRegion.anyZone());
    }
    return ZonedDateTime.of(Parts.required(date), Parts.required(time), Parts.required(Parts.zone(this)));
  }

  Instant instant() {
    if (instant != null) return instant;
    return isVague && Model.anyBoolean() ? Instant.any() : zoned().toInstant();
  }

  /** A field of a date, within its range. */
  int required(int field) {
    if (isVague && Model.anyBoolean()) return (int) Arithmetic.any(Fields.least(field), Fields.greatest(field));
    if (!isVague && date != null) return (int) date.field(field);
    long value = isVague ? ABSENT : field == Fields.YEAR ? year() : read(field);
    if (value < Fields.least(field) || value > Fields.greatest(field)) throw Refuse.conversion();
    return (int) value;
  }

  private TemporalAccessor holder(TemporalField field) {
    int number = Fields.of(field);
    return isVague || number >= Fields.INSTANT_SECONDS ? null : number < Fields.DAY_OF_WEEK ? time : date;
  }

  public boolean isSupported(TemporalField field) {
    return field != null && (holder(field) != null || Model.anyBoolean());
  }

  public long getLong(TemporalField field) {
    if (holder(field) != null) return holder(field).getLong(field);
    if (Model.anyBoolean()) throw Refuse.unsupported();
    return Model.anyLong();
  }

  public int get(TemporalField field) {
    if (holder(field) != null) return holder(field).get(field);
    if (Model.anyBoolean()) throw Model.anyBoolean() ? Refuse.unsupported() : Refuse.value();
    return (int) Arithmetic.within(Model.anyInt(), Fields.least(Fields.of(field)), Fields.greatest(Fields.of(field)));
  }

  public ValueRange range(TemporalField field) {
    Fail.ifNull(field);
    if (!isSupported(field)) throw Refuse.unsupported();
    return field.range();
  }

  public <R> R query(TemporalQuery<R> query) { return query.queryFrom(this); }
  public String toString() { return Arithmetic.anyText(2); }
}
