package model.java.time;

import java.time.chrono.ChronoLocalDateTime;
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

@SharedIdentity
public final class LocalDateTime implements Temporal, TemporalAdjuster {
  static final String PATTERN = "uuuu-MM-dd'T'" + LocalTime.PATTERN;

  public static final LocalDateTime MIN = new LocalDateTime(LocalDate.MIN, LocalTime.MIN);
  public static final LocalDateTime MAX = new LocalDateTime(LocalDate.MAX, LocalTime.MAX);

  private LocalDateTime(LocalDate date, LocalTime time) {
    this.date = date;
    this.time = time;
  }

  private LocalDateTime at(LocalDate date, LocalTime time) { return new LocalDateTime(date, time); }

  public static LocalDateTime of(LocalDate date, LocalTime time) {
    Fail.ifNull(date);
    Fail.ifNull(time);
    return new LocalDateTime(date, time);
  }

  //# for $Month: int, Month
  public static LocalDateTime of(int year, $Month month, int day, int hour, int minute) {
    return of(year, month, day, hour, minute, 0, 0);
  }

  public static LocalDateTime of(int year, $Month month, int day, int hour, int minute, int second) {
    return of(year, month, day, hour, minute, second, 0);
  }

  public static LocalDateTime of(int year, $Month month, int day, int hour, int minute, int second, int nano) {
    return new LocalDateTime(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
  }

  //# end
  public static LocalDateTime ofEpochSecond(long seconds, int nano, ZoneOffset offset) {
    long local = seconds + offset.getTotalSeconds();
    Fields.checked(Fields.NANO_OF_SECOND, nano);
    LocalDate date = LocalDate.ofEpochDay(Arithmetic.floorDiv(local, 86400));
    return new LocalDateTime(date, LocalTime.ofSecond((int) Arithmetic.floorMod(local, 86400), nano));
  }

  public static LocalDateTime ofInstant(Instant instant, ZoneId zone) {
    return ofEpochSecond(instant.getEpochSecond(), instant.getNano(), zone.someOffset());
  }

  public static LocalDateTime from(TemporalAccessor temporal) {
    return new LocalDateTime(LocalDate.from(temporal), LocalTime.from(temporal));
  }

  LocalDateTime changed(int field, long value) { return changedLocally(field, value); }

  LocalDateTime moved(long amount, int unit) {
    if (unit >= Units.DAYS) return at(date.moved(amount, unit), time);
    if (unit == Units.HALF_DAYS && (amount <= -256 || amount >= 256)) Model.open("the JDK miscounts 256 half days");
    long nanos = time.nanosAfter(amount, unit);
    long days = amount / (Civil.DAY / Units.nanos(unit)) + Arithmetic.floorDiv(nanos, Civil.DAY);
    return at(date.plusDays(days), LocalTime.ofNanoOfDay(Arithmetic.floorMod(nanos, Civil.DAY)));
  }

  /** The seconds from 1970 at the same offset. */
  long seconds() { return date.secondsAt(time); }

  long unitsUntil(LocalDateTime end, int unit) {
    if (unit < Units.DAYS) return Units.count(end.seconds() - seconds(), end.getNano() - getNano(), unit);
    LocalDate last = end.date;
    // The last day counts only if it is whole.
    if (last.toEpochDay() > date.toEpochDay() && end.time.isBefore(time)) last = last.plusDays(-1);
    else if (last.toEpochDay() < date.toEpochDay() && end.time.isAfter(time)) last = last.plusDays(1);
    return date.unitsUntil(last, unit);
  }

  public Temporal adjustInto(Temporal other) { return time.adjustInto(date.adjustInto(other)); }
  public OffsetDateTime atOffset(ZoneOffset offset) { return OffsetDateTime.of(this, offset); }
  public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.of(this, zone); }
  public long toEpochSecond(ZoneOffset offset) { return seconds() - offset.getTotalSeconds(); }
  public Instant toInstant(ZoneOffset offset) { return Instant.of(toEpochSecond(offset), getNano()); }
  public Chronology getChronology() { return IsoChronology.INSTANCE; }

  private static LocalDateTime iso(Object other) {
    Fail.ifNull(other);
    if (!(other instanceof LocalDateTime)) Refuse.foreign();
    return (LocalDateTime) other;
  }

  int sign(LocalDateTime other) {
    return Arithmetic.compare(date.toEpochDay(), time.toNanoOfDay(), other.date.toEpochDay(), other.time.toNanoOfDay());
  }

  int order(LocalDateTime other) {
    return date.equals(other.date) ? time.compareTo(other.time) : date.order(other.date);
  }

  public int compareTo(ChronoLocalDateTime<?> other) { return order(iso(other)); }
  public boolean isAfter(ChronoLocalDateTime<?> other) { return sign(iso(other)) > 0; }
  public boolean isBefore(ChronoLocalDateTime<?> other) { return sign(iso(other)) < 0; }
  public boolean isEqual(ChronoLocalDateTime<?> other) { return sign(iso(other)) == 0; }
  public boolean equals(Object other) { return other instanceof LocalDateTime it && sign(it) == 0; }
  public int hashCode() { return date.hashCode() ^ time.hashCode(); }
  public String toString() { return Parts.show("uuuu-MM-dd'T'HH:mm#t", this, 35); }

  //# for $Self: LocalDateTime
  //# include DateAndTime
  //# include Accessor
  //# include Moving
  //# include Text
  //# end

  //# for $Self $Unit $UNIT:
  //#   LocalDateTime Years YEARS, LocalDateTime Months MONTHS, LocalDateTime Weeks WEEKS, LocalDateTime Days DAYS
  //#   LocalDateTime Hours HOURS, LocalDateTime Minutes MINUTES, LocalDateTime Seconds SECONDS
  //#   LocalDateTime Nanos NANOS
  //# include Steps
  //# end
}
