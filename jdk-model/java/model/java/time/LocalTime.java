package model.java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public final class LocalTime implements Temporal, TemporalAdjuster {
  static final String PATTERN = "HH:mm[:ss#f]";

  public static final LocalTime MIN = of(0, 0);
  public static final LocalTime MIDNIGHT = MIN;
  public static final LocalTime NOON = of(12, 0);
  public static final LocalTime MAX = of(23, 59, 59, 999_999_999);

  private final long nanoOfDay;
  private final int hour;
  private final int minute;
  private final int second;
  private final int nano;

  private LocalTime(long nanoOfDay, int hour, int minute, int second, int nano) {
    this.nanoOfDay = nanoOfDay;
    this.hour = hour;
    this.minute = minute;
    this.second = second;
    this.nano = nano;
  }

  public static LocalTime of(int hour, int minute) { return of(hour, minute, 0, 0); }
  public static LocalTime of(int hour, int minute, int second) { return of(hour, minute, second, 0); }

  public static LocalTime of(int hour, int minute, int second, int nano) {
    Refuse.ifOutside(hour, 0, 23);
    Refuse.ifOutside(minute, 0, 59);
    Refuse.ifOutside(second, 0, 59);
    Refuse.ifOutside(nano, 0, 999_999_999);
    return new LocalTime((hour * 3600 + minute * 60 + second) * Civil.SECOND + nano, hour, minute, second, nano);
  }

  public static LocalTime ofSecondOfDay(long seconds) {
    return ofSecond((int) Fields.checked(Fields.SECOND_OF_DAY, seconds), 0);
  }

  public static LocalTime ofNanoOfDay(long nanos) {
    int seconds = (int) (Fields.checked(Fields.NANO_OF_DAY, nanos) / Civil.SECOND);
    return new LocalTime(nanos, seconds / 3600, seconds / 60 % 60, seconds % 60, (int) (nanos % Civil.SECOND));
  }

  static LocalTime ofSecond(int seconds, int nano) {
    return new LocalTime(seconds * Civil.SECOND + nano, seconds / 3600, seconds / 60 % 60, seconds % 60, nano);
  }

  static LocalTime any() { return ofNanoOfDay(Arithmetic.any(0, Civil.DAY - 1)); }

  public static LocalTime ofInstant(Instant instant, ZoneId zone) { return OffsetTime.ofInstant(instant, zone).time; }
  public static LocalTime from(TemporalAccessor temporal) { return Parts.required(Parts.time(temporal)); }

  public int getHour() { return Arithmetic.within(hour, 0, 23); }
  public int getMinute() { return Arithmetic.within(minute, 0, 59); }
  public int getSecond() { return Arithmetic.within(second, 0, 59); }
  public int getNano() { return Arithmetic.within(nano, 0, 999_999_999); }
  public long toNanoOfDay() { return Arithmetic.within(nanoOfDay, 0, Civil.DAY - 1); }
  public int toSecondOfDay() { return (int) (toNanoOfDay() / Civil.SECOND); }

  long field(int field) {
    switch (field) {
      case Fields.NANO_OF_SECOND: return nano;
      case Fields.NANO_OF_DAY: return nanoOfDay;
      case Fields.MICRO_OF_SECOND: return nano / 1000;
      case Fields.MICRO_OF_DAY: return nanoOfDay / 1000;
      case Fields.MILLI_OF_SECOND: return nano / 1000_000;
      case Fields.MILLI_OF_DAY: return nanoOfDay / 1000_000;
      case Fields.SECOND_OF_MINUTE: return second;
      case Fields.SECOND_OF_DAY: return toSecondOfDay();
      case Fields.MINUTE_OF_HOUR: return minute;
      case Fields.MINUTE_OF_DAY: return hour * 60 + minute;
      case Fields.HOUR_OF_AMPM: return hour % 12;
      case Fields.CLOCK_HOUR_OF_AMPM: return (hour + 11) % 12 + 1;
      case Fields.HOUR_OF_DAY: return hour;
      case Fields.CLOCK_HOUR_OF_DAY: return (hour + 23) % 24 + 1;
      case Fields.AMPM_OF_DAY: return hour / 12;
      default: throw Refuse.unsupported();
    }
  }

  LocalTime changed(int field, long wanted) {
    int value = (int) Fields.checked(field, wanted);
    switch (field) {
      case Fields.NANO_OF_SECOND: return withNano(value);
      case Fields.NANO_OF_DAY: return ofNanoOfDay(wanted);
      case Fields.MICRO_OF_SECOND: return withNano(value * 1000);
      case Fields.MICRO_OF_DAY: return ofNanoOfDay(wanted * 1000);
      case Fields.MILLI_OF_SECOND: return withNano(value * 1000_000);
      case Fields.MILLI_OF_DAY: return ofNanoOfDay(wanted * 1000_000);
      case Fields.SECOND_OF_MINUTE: return withSecond(value);
      case Fields.SECOND_OF_DAY: return ofSecond(value, nano);
      case Fields.MINUTE_OF_HOUR: return withMinute(value);
      case Fields.MINUTE_OF_DAY: return of(value / 60, value % 60, second, nano);
      case Fields.HOUR_OF_AMPM, Fields.CLOCK_HOUR_OF_AMPM: return withHour(hour / 12 * 12 + value % 12);
      case Fields.HOUR_OF_DAY, Fields.CLOCK_HOUR_OF_DAY: return withHour(value % 24);
      case Fields.AMPM_OF_DAY: return withHour(value * 12 + hour % 12);
      default: throw Refuse.unsupported();
    }
  }

  public LocalTime withHour(int hour) { return of(hour, getMinute(), getSecond(), getNano()); }
  public LocalTime withMinute(int minute) { return of(getHour(), minute, getSecond(), getNano()); }
  public LocalTime withSecond(int second) { return of(getHour(), getMinute(), second, getNano()); }
  public LocalTime withNano(int nano) { return of(getHour(), getMinute(), getSecond(), nano); }

  public LocalTime truncatedTo(TemporalUnit unit) {
    long length = Units.nanos(Units.of(unit));
    return ofNanoOfDay(toNanoOfDay() / length * length);
  }

  /** The nanoseconds from this day's start, after moving by what is left of the amount without its whole days. */
  long nanosAfter(long amount, int unit) {
    if (unit >= Units.DAYS) throw Refuse.unsupported();
    return toNanoOfDay() + amount % (Civil.DAY / Units.nanos(unit)) * Units.nanos(unit);
  }

  LocalTime moved(long amount, int unit) {
    return ofNanoOfDay(Arithmetic.floorMod(nanosAfter(amount, unit), Civil.DAY));
  }

  //# for $Unit $UNIT: Hours HOURS, Minutes MINUTES, Seconds SECONDS, Nanos NANOS
  public LocalTime plus$Unit(long amount) { return moved(amount, Units.$UNIT); }
  public LocalTime minus$Unit(long amount) { return movedBack(amount, Units.$UNIT); }
  //# end

  long unitsUntil(LocalTime end, int unit) {
    if (unit >= Units.DAYS) throw Refuse.unsupported();
    return (end.toNanoOfDay() - toNanoOfDay()) / Units.nanos(unit);
  }

  public boolean isSupported(TemporalUnit unit) { return Units.isIn(unit, Units.NANOS, Units.HALF_DAYS); }
  public Temporal adjustInto(Temporal other) { return other.with(ChronoField.NANO_OF_DAY, toNanoOfDay()); }
  public LocalDateTime atDate(LocalDate date) { return LocalDateTime.of(date, this); }
  public OffsetTime atOffset(ZoneOffset offset) { return OffsetTime.of(this, offset); }
  public long toEpochSecond(LocalDate date, ZoneOffset offset) { return date.toEpochSecond(this, offset); }

  public boolean isAfter(LocalTime other) { return nanoOfDay > other.nanoOfDay; }
  public boolean isBefore(LocalTime other) { return nanoOfDay < other.nanoOfDay; }
  public int compareTo(LocalTime other) { return Arithmetic.compare(nanoOfDay, 0, other.nanoOfDay, 0); }
  public boolean equals(Object other) { return other instanceof LocalTime it && nanoOfDay == it.nanoOfDay; }
  public int hashCode() { return (int) (nanoOfDay ^ nanoOfDay >>> 32); }
  public String toString() { return Parts.show("HH:mm#t", this, 18); }

  //# for $Self: LocalTime
  //# include Accessor
  //# include Moving
  //# include Text
  //# end
}
