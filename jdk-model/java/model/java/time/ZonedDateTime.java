package model.java.time;

import java.time.chrono.ChronoZonedDateTime;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** The rules of a region are not known: it may have any offset at any time, and any local time may lie in a gap. */
@SharedIdentity
public final class ZonedDateTime implements Temporal {
  private static final String PATTERN = LocalDateTime.PATTERN + "XXXXX['['VV']']";

  private final ZoneId zone;

  ZonedDateTime(LocalDate date, LocalTime time, ZoneOffset offset, ZoneId zone, long seconds) {
    this.date = date;
    this.time = time;
    this.offset = offset;
    this.zone = zone;
    this.seconds = seconds;
  }

  private ZonedDateTime at(LocalDate date, LocalTime time) { return of(date, time, zone); }
  private ZoneId zone() { return zone; }

  public static ZonedDateTime of(LocalDate date, LocalTime time, ZoneId zone) {
    Fail.ifNull(date);
    Fail.ifNull(time);
    if (zone.isFixed()) return exactly(date, time, zone.someOffset(), zone);
    // The longest gap is a day, and there is none on the last date.
    long local = time.toSecondOfDay() + Arithmetic.any(0, 86400);
    long day = Math.min(date.toEpochDay() + local / 86400, Civil.LAST_DAY);
    LocalTime later = LocalTime.ofSecond((int) (local % 86400), time.getNano());
    return exactly(LocalDate.ofEpochDay(day), later, zone.someOffset(), zone);
  }

  private static ZonedDateTime exactly(LocalDate date, LocalTime time, ZoneOffset offset, ZoneId zone) {
    return new ZonedDateTime(date, time, offset, zone, date.toEpochSecond(time, offset));
  }

  public static ZonedDateTime of(LocalDateTime local, ZoneId zone) { return of(local.date, local.time, zone); }

  public static ZonedDateTime ofLocal(LocalDateTime local, ZoneId zone, ZoneOffset preferred) {
    return of(local, zone);
  }

  public static ZonedDateTime of(int year, int month, int day, int hour, int minute, int second, int nano,
      ZoneId zone) {
    return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), zone);
  }

  public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) {
    long seconds = instant.getEpochSecond();
    ZoneOffset offset = zone.someOffset();
    LocalDateTime local = LocalDateTime.ofEpochSecond(seconds, instant.getNano(), offset);
    return new ZonedDateTime(local.date, local.time, offset, zone, seconds);
  }

  public static ZonedDateTime ofInstant(LocalDateTime local, ZoneOffset offset, ZoneId zone) {
    return ofInstant(local.toInstant(offset), zone);
  }

  public static ZonedDateTime ofStrict(LocalDateTime local, ZoneOffset offset, ZoneId zone) {
    Fail.ifNull(local);
    Fail.ifNull(offset);
    if (!offset.equals(zone.someOffset())) throw Refuse.value();
    return exactly(local.date, local.time, offset, zone);
  }

  public static ZonedDateTime from(TemporalAccessor temporal) {
    if (temporal instanceof ZonedDateTime same) return same;
    if (temporal instanceof Parsed parsed) return parsed.zoned();
    return OffsetDateTime.from(temporal).toZonedDateTime();
  }

  ZonedDateTime changed(int field, long value) {
    if (field == Fields.INSTANT_SECONDS) return ofInstant(Instant.ofEpochSecond(value, getNano()), zone);
    if (field != Fields.OFFSET_SECONDS) return changedLocally(field, value);
    Fields.checked(field, value);
    return withEarlierOffsetAtOverlap();
  }

  ZonedDateTime moved(long amount, int unit) {
    LocalDateTime local = toLocalDateTime().moved(amount, unit);
    return unit >= Units.DAYS || zone.isFixed() ? of(local, zone) : ofInstant(toInstant().moved(amount, unit), zone);
  }

  public ZoneId getZone() { return zone; }
  public Chronology getChronology() { return IsoChronology.INSTANCE; }
  public ZonedDateTime withEarlierOffsetAtOverlap() { return exactly(date, time, zone.someOffset(), zone); }
  public ZonedDateTime withLaterOffsetAtOverlap() { return withEarlierOffsetAtOverlap(); }
  public ZonedDateTime withZoneSameLocal(ZoneId other) { return of(date, time, other); }
  public ZonedDateTime withZoneSameInstant(ZoneId other) { return ofInstant(toInstant(), other); }
  public ZonedDateTime withFixedOffsetZone() { return new ZonedDateTime(date, time, offset, offset, seconds); }
  public OffsetDateTime toOffsetDateTime() { return new OffsetDateTime(date, time, offset, seconds); }

  private static ZonedDateTime iso(Object other) {
    Fail.ifNull(other);
    if (!(other instanceof ZonedDateTime)) Refuse.foreign();
    return (ZonedDateTime) other;
  }

  public boolean isAfter(ChronoZonedDateTime<?> other) { return sign(iso(other)) > 0; }
  public boolean isBefore(ChronoZonedDateTime<?> other) { return sign(iso(other)) < 0; }
  public boolean isEqual(ChronoZonedDateTime<?> other) { return sign(iso(other)) == 0; }

  public int compareTo(ChronoZonedDateTime<?> other) {
    ZonedDateTime it = iso(other);
    int sign = sign(it) != 0 ? sign(it) : offset.seconds - it.offset.seconds;
    return sign != 0 ? Arithmetic.ofSign(sign) : zone.getId().compareTo(it.zone.getId());
  }

  public boolean equals(Object other) {
    return other instanceof ZonedDateTime it && sign(it) == 0 && offset.equals(it.offset) && zone.equals(it.zone);
  }

  public int hashCode() {
    int ofZone = zone.hashCode();
    return date.hashCode() ^ time.hashCode() ^ offset.hashCode() ^ (ofZone << 3 | ofZone >>> 29);
  }

  public String toString() {
    String text = toOffsetDateTime().toString();
    if (!(zone instanceof ZoneOffset)) return text.concat("[").concat(zone.getId()).concat("]");
    // The JDK asks whether the zone and the offset are one object, and it caches only quarter hours.
    return offset.seconds % 900 == 0 ? text : Arithmetic.anyText(17, 55);
  }

  //# for $Self: ZonedDateTime
  //# include DateAndTime
  //# include OnTheTimeLine
  //# include Accessor
  //# include Moving
  //# include Text
  //# end

  //# for $Self $Unit $UNIT:
  //#   ZonedDateTime Years YEARS, ZonedDateTime Months MONTHS, ZonedDateTime Weeks WEEKS, ZonedDateTime Days DAYS
  //#   ZonedDateTime Hours HOURS, ZonedDateTime Minutes MINUTES, ZonedDateTime Seconds SECONDS
  //#   ZonedDateTime Nanos NANOS
  //# include Steps
  //# end
}
