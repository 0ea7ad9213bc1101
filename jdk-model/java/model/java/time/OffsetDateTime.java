package model.java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public final class OffsetDateTime implements Temporal, TemporalAdjuster {
  private static final String PATTERN = LocalDateTime.PATTERN + "XXXXX";

  public static final OffsetDateTime MIN = of(LocalDateTime.MIN, ZoneOffset.MAX);
  public static final OffsetDateTime MAX = of(LocalDateTime.MAX, ZoneOffset.MIN);

  OffsetDateTime(LocalDate date, LocalTime time, ZoneOffset offset, long seconds) {
    this.date = date;
    this.time = time;
    this.offset = offset;
    this.seconds = seconds;
  }

  private OffsetDateTime at(LocalDate date, LocalTime time) { return of(date, time, offset); }
  private ZoneId zone() { return offset; }

  public static OffsetDateTime of(LocalDate date, LocalTime time, ZoneOffset offset) {
    return new OffsetDateTime(date, time, offset, date.toEpochSecond(time, offset));
  }

  public static OffsetDateTime of(LocalDateTime local, ZoneOffset offset) { return of(local.date, local.time, offset); }

  public static OffsetDateTime of(
      int year, int month, int day, int hour, int minute, int second, int nano, ZoneOffset offset) {
    return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), offset);
  }

  public static OffsetDateTime ofInstant(Instant instant, ZoneId zone) {
    return ZonedDateTime.ofInstant(instant, zone).toOffsetDateTime();
  }

  public static OffsetDateTime from(TemporalAccessor temporal) {
    if (temporal instanceof OffsetDateTime same) return same;
    if (temporal instanceof ZonedDateTime zoned) return zoned.toOffsetDateTime();
    return of(LocalDateTime.from(temporal), ZoneOffset.from(temporal));
  }

  OffsetDateTime changed(int field, long value) {
    if (field == Fields.INSTANT_SECONDS) return ofInstant(Instant.ofEpochSecond(value, getNano()), offset);
    if (field != Fields.OFFSET_SECONDS) return changedLocally(field, value);
    return withOffsetSameLocal(ZoneOffset.ofTotalSeconds((int) Fields.checked(field, value)));
  }

  OffsetDateTime moved(long amount, int unit) { return of(toLocalDateTime().moved(amount, unit), offset); }

  public OffsetDateTime withOffsetSameLocal(ZoneOffset other) { return of(date, time, other); }
  public OffsetDateTime withOffsetSameInstant(ZoneOffset other) { return ofInstant(toInstant(), other); }
  public ZonedDateTime atZoneSameInstant(ZoneId zone) { return ZonedDateTime.ofInstant(toInstant(), zone); }
  public ZonedDateTime atZoneSimilarLocal(ZoneId zone) { return ZonedDateTime.of(date, time, zone); }
  public ZonedDateTime toZonedDateTime() { return new ZonedDateTime(date, time, offset, offset, seconds); }
  public OffsetTime toOffsetTime() { return OffsetTime.of(time, offset); }
  public Temporal adjustInto(Temporal other) { return offset.adjustInto(toLocalDateTime().adjustInto(other)); }

  public boolean isAfter(OffsetDateTime other) { return sign(other) > 0; }
  public boolean isBefore(OffsetDateTime other) { return sign(other) < 0; }
  public boolean isEqual(OffsetDateTime other) { return sign(other) == 0; }
  public int hashCode() { return date.hashCode() ^ time.hashCode() ^ offset.hashCode(); }
  public String toString() { return Parts.show("uuuu-MM-dd'T'HH:mm#tXXXXX", this, 44); }

  public int compareTo(OffsetDateTime other) {
    int sign = sign(other);
    return Arithmetic.ofSign(sign != 0 ? sign : offset.seconds - other.offset.seconds);
  }

  public boolean equals(Object other) {
    return other instanceof OffsetDateTime it && sign(it) == 0 && offset.equals(it.offset);
  }

  //# for $Self: OffsetDateTime
  //# include DateAndTime
  //# include OnTheTimeLine
  //# include Accessor
  //# include Moving
  //# include Text
  //# end

  //# for $Self $Unit $UNIT:
  //#   OffsetDateTime Years YEARS, OffsetDateTime Months MONTHS, OffsetDateTime Weeks WEEKS, OffsetDateTime Days DAYS
  //#   OffsetDateTime Hours HOURS, OffsetDateTime Minutes MINUTES, OffsetDateTime Seconds SECONDS
  //#   OffsetDateTime Nanos NANOS
  //# include Steps
  //# end
}
