package model.java.time;

import java.time.chrono.ChronoLocalDate;
import java.time.chrono.IsoChronology;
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
import java.util.stream.LongStream;
import java.util.stream.Stream;
import model.jprecheck.Fail;
import model.jprecheck.Known;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.TimeText;

/**
 * It keeps each view of the date in a field of its own, so that a test of one getter holds for later calls.
 * Where the date is no constant, the fields are related only by ranges.
 */
@SharedIdentity
public final class LocalDate implements Temporal, TemporalAdjuster {
  private static final String PATTERN = "uuuu-MM-dd";

  public static final LocalDate MIN = new LocalDate(Civil.FIRST_DAY, -Civil.LAST_YEAR, 1, 1, 31, 0);
  public static final LocalDate MAX = new LocalDate(Civil.LAST_DAY, Civil.LAST_YEAR, 12, 31, 31, 4);
  public static final LocalDate EPOCH = new LocalDate(0, 1970, 1, 1, 31, 3);

  private final long epochDay;
  private final int year;
  private final int month;
  private final int day;
  private final int monthLength;
  private final int weekday;

  private LocalDate(long epochDay, int year, int month, int day, int monthLength, int weekday) {
    this.epochDay = epochDay;
    this.year = year;
    this.month = month;
    this.day = day;
    this.monthLength = monthLength;
    this.weekday = weekday;
  }

  private static LocalDate valid(int year, int month, int day, int monthLength) {
    long epochDay;
    if (Known.is(year) && Known.is(month)) epochDay = Civil.epochDay(year, month, day);
    else epochDay = Civil.roughStart(year) + (month - 1) * 30 + day + Arithmetic.any(-5, 7);
    Arithmetic.within(epochDay, Civil.FIRST_DAY, Civil.LAST_DAY);
    return new LocalDate(epochDay, year, month, day, monthLength, Civil.weekday(epochDay));
  }

  /** A day that the month lacks becomes its last. */
  private static LocalDate clipped(long year, int month, int day) {
    Fields.checked(Fields.YEAR, year);
    int length = Known.is(month) ? Civil.monthLength(year, month) : Arithmetic.any(28, 31);
    return valid((int) year, month, Math.min(day, length), length);
  }

  private static LocalDate ofDay(long epochDay, int weekday) {
    int year = Civil.yearOf(Fields.checked(Fields.EPOCH_DAY, epochDay));
    if (Known.is(epochDay)) {
      int month = Civil.monthOf(year, epochDay);
      int day = (int) (epochDay - Civil.epochDay(year, month, 0));
      return new LocalDate(epochDay, year, month, day, Civil.monthLength(year, month), weekday);
    }
    int length = Arithmetic.any(28, 31);
    int day = Arithmetic.any(1, length);
    return new LocalDate(epochDay, year, Arithmetic.any(1, 12), day, length, weekday);
  }

  static LocalDate any() { return ofEpochDay(Arithmetic.any(Civil.FIRST_DAY, Civil.LAST_DAY)); }

  public static LocalDate ofEpochDay(long epochDay) {
    return ofDay(epochDay, Civil.weekday(Fields.checked(Fields.EPOCH_DAY, epochDay)));
  }

  public static LocalDate of(int year, Month month, int day) {
    Fields.checked(Fields.YEAR, year);
    return of(year, month.getValue(), day);
  }

  public static LocalDate of(int year, int month, int day) {
    Fields.checked(Fields.YEAR, year);
    Refuse.ifOutside(month, 1, 12);
    int length = Civil.monthLength(year, month);
    Refuse.ifOutside(day, 1, length);
    return valid(year, month, day, length);
  }

  public static LocalDate ofYearDay(int year, int day) { return of(year, 1, 1).withDayOfYear(day); }

  public static LocalDate ofInstant(Instant instant, ZoneId zone) {
    return ZonedDateTime.ofInstant(instant, zone).date;
  }

  public static LocalDate from(TemporalAccessor temporal) { return Parts.required(Parts.date(temporal)); }

  public int getYear() { return Arithmetic.within(year, -Civil.LAST_YEAR, Civil.LAST_YEAR); }
  public int getMonthValue() { return Arithmetic.within(month, 1, 12); }
  public Month getMonth() { return Month.of(getMonthValue()); }
  public int getDayOfMonth() { return Arithmetic.within(day, 1, lengthOfMonth()); }
  public DayOfWeek getDayOfWeek() { return DayOfWeek.of(Arithmetic.within(weekday, 0, 6) + 1); }
  public boolean isLeapYear() { return Civil.isLeap(year); }
  public int lengthOfMonth() { return Arithmetic.within(monthLength, 28, 31); }
  public int lengthOfYear() { return 365 + Civil.leapDays(year); }
  public IsoChronology getChronology() { return IsoChronology.INSTANCE; }

  public int getDayOfYear() {
    return Known.is(epochDay) && Known.is(year)
        ? (int) (epochDay - Civil.epochDay(year, 1, 0)) : Arithmetic.any(1, 366);
  }

  /** What the program has found out about the year bounds the day too. */
  public long toEpochDay() {
    if (Known.is(epochDay)) return epochDay;
    long start = Civil.roughStart(getYear());
    return Arithmetic.within(Arithmetic.within(epochDay, start - 2, start + 367), Civil.FIRST_DAY, Civil.LAST_DAY);
  }

  long months() { return getYear() * 12L + getMonthValue() - 1; }

  long field(int field) {
    switch (field) {
      case Fields.DAY_OF_WEEK: return weekday + 1;
      case Fields.ALIGNED_DAY_IN_MONTH: return (day - 1) % 7 + 1;
      case Fields.ALIGNED_DAY_IN_YEAR: return (getDayOfYear() - 1) % 7 + 1;
      case Fields.DAY_OF_MONTH: return day;
      case Fields.DAY_OF_YEAR: return getDayOfYear();
      case Fields.EPOCH_DAY: return toEpochDay();
      case Fields.ALIGNED_WEEK_OF_MONTH: return (day - 1) / 7 + 1;
      case Fields.ALIGNED_WEEK_OF_YEAR: return (getDayOfYear() - 1) / 7 + 1;
      case Fields.MONTH_OF_YEAR: return month;
      case Fields.PROLEPTIC_MONTH: return months();
      case Fields.YEAR_OF_ERA: return year > 0 ? year : 1 - year;
      case Fields.YEAR: return year;
      case Fields.ERA: return year > 0 ? 1 : 0;
      default: throw Refuse.unsupported();
    }
  }

  LocalDate changed(int field, long value) {
    Fields.checked(field, value);
    switch (field) {
      case Fields.DAY_OF_WEEK: return ofDay(toEpochDay() + value - 1 - weekday, (int) value - 1);
      case Fields.ALIGNED_DAY_IN_MONTH, Fields.ALIGNED_DAY_IN_YEAR: return plusDays(value - field(field));
      case Fields.DAY_OF_MONTH: return withDayOfMonth((int) value);
      case Fields.DAY_OF_YEAR: return withDayOfYear((int) value);
      case Fields.EPOCH_DAY: return ofEpochDay(value);
      case Fields.ALIGNED_WEEK_OF_MONTH, Fields.ALIGNED_WEEK_OF_YEAR: return plusWeeks(value - field(field));
      case Fields.MONTH_OF_YEAR: return clipped(year, (int) value, day);
      case Fields.PROLEPTIC_MONTH: return plusMonths(value - months());
      case Fields.YEAR_OF_ERA: return clipped(year > 0 ? value : 1 - value, month, day);
      case Fields.YEAR: return clipped(value, month, day);
      case Fields.ERA: return value == field(field) ? this : clipped(1 - year, month, day);
      default: throw Refuse.unsupported();
    }
  }

  public LocalDate withYear(int year) { return changed(Fields.YEAR, year); }
  public LocalDate withMonth(int month) { return changed(Fields.MONTH_OF_YEAR, month); }

  public LocalDate withDayOfMonth(int other) {
    Refuse.ifOutside(other, 1, lengthOfMonth());
    long moved = Arithmetic.within(epochDay + (other - day), Civil.FIRST_DAY, Civil.LAST_DAY);
    return new LocalDate(moved, year, month, other, monthLength, Civil.weekday(moved));
  }

  public LocalDate withDayOfYear(int other) {
    Refuse.ifOutside(other, 1, lengthOfYear());
    if (Known.is(year) && Known.is(other)) return ofEpochDay(Civil.epochDay(year, 1, other));
    return other <= 31 ? valid(year, 1, other, 31) : clipped(year, Arithmetic.any(2, 12), Arithmetic.any(1, 31));
  }

  LocalDate moved(long amount, int unit) {
    switch (unit) {
      case Units.DAYS: return plusDays(amount);
      case Units.WEEKS: return plusDays(Arithmetic.times(amount, 7));
      case Units.MONTHS: return plusMonths(amount);
      case Units.ERAS: return changed(Fields.ERA, Math.addExact(field(Fields.ERA), amount));
      default: return clipped(getYear() + Arithmetic.times(amount, Units.years(unit)), month, day);
    }
  }

  public LocalDate plusDays(long days) {
    if (Known.is(days) && days == 0) return this;
    long moved = Math.addExact(toEpochDay(), days);
    return ofDay(moved, Known.is(days) ? (weekday + (int) Arithmetic.floorMod(days, 7)) % 7 : Arithmetic.any(0, 6));
  }

  public LocalDate plusMonths(long months) {
    // A sum that wraps is as far out of range as the true one.
    long sum = months() + months;
    return clipped(Arithmetic.floorDiv(sum, 12), (int) Arithmetic.floorMod(sum, 12) + 1, day);
  }

  public LocalDate plusWeeks(long weeks) { return moved(weeks, Units.WEEKS); }
  public LocalDate plusYears(long years) { return moved(years, Units.YEARS); }

  //# for $Unit $UNIT: Days DAYS, Weeks WEEKS, Months MONTHS, Years YEARS
  public LocalDate minus$Unit(long amount) { return movedBack(amount, Units.$UNIT); }
  //# end

  long unitsUntil(LocalDate end, int unit) {
    switch (unit) {
      case Units.DAYS: return end.toEpochDay() - toEpochDay();
      case Units.WEEKS: return (end.toEpochDay() - toEpochDay()) / 7;
      case Units.MONTHS: return monthsUntil(end);
      case Units.ERAS: return end.field(Fields.ERA) - field(Fields.ERA);
      default: return monthsUntil(end) / (12 * Units.years(unit));
    }
  }

  private long monthsUntil(LocalDate end) {
    long months = ((end.months() - months()) * 32 + end.day - day) / 32;
    if (end.epochDay >= epochDay ? months < 0 : months > 0) Model.halt();
    return months;
  }

  public Period until(ChronoLocalDate other) {
    LocalDate end = from(other);
    long months = monthsUntil(end);
    int days;
    if (!Known.is(epochDay) || !Known.is(end.epochDay)) {
      days = end.epochDay >= epochDay ? Arithmetic.any(0, 30) : Arithmetic.any(-30, 0);
    } else if (end.epochDay >= epochDay) {
      days = end.day >= day ? end.day - day : (int) (end.epochDay - plusMonths(months).epochDay);
    } else {
      days = end.day - day - (end.day > day ? end.monthLength : 0);
    }
    return Period.of((int) (months / 12), (int) (months % 12), days);
  }

  public Stream<LocalDate> datesUntil(LocalDate end) {
    if (end.epochDay < epochDay) throw Fail.argument();
    return LongStream.range(toEpochDay(), end.toEpochDay()).mapToObj(day -> ofEpochDay(day));
  }

  public Stream<LocalDate> datesUntil(LocalDate end, Period step) {
    if (step.isZero()) throw Fail.argument();
    long days = step.getDays();
    if (step.toTotalMonths() != 0 || days < 0) Model.open("dates are modelled only in steps of days ahead");
    if (end.epochDay < epochDay) throw Fail.argument();
    long last = end.toEpochDay() - 1;
    long count = (last - toEpochDay() + days) / days;
    return LongStream.range(0, count).mapToObj(n -> ofEpochDay(Arithmetic.within(epochDay + n * days, epochDay, last)));
  }

  public boolean isSupported(TemporalUnit unit) { return Units.isIn(unit, Units.DAYS, Units.ERAS); }
  public Temporal adjustInto(Temporal other) { return other.with(ChronoField.EPOCH_DAY, toEpochDay()); }

  public LocalDateTime atTime(LocalTime time) { return LocalDateTime.of(this, time); }
  public LocalDateTime atTime(int hour, int minute) { return atTime(hour, minute, 0, 0); }
  public LocalDateTime atTime(int hour, int minute, int second) { return atTime(hour, minute, second, 0); }
  public OffsetDateTime atTime(OffsetTime time) { return OffsetDateTime.of(this, time.time, time.offset); }
  public LocalDateTime atStartOfDay() { return atTime(0, 0); }
  public ZonedDateTime atStartOfDay(ZoneId zone) { return atStartOfDay().atZone(zone); }
  public long toEpochSecond(LocalTime time, ZoneOffset offset) { return secondsAt(time) - offset.getTotalSeconds(); }

  public LocalDateTime atTime(int hour, int minute, int second, int nano) {
    return atTime(LocalTime.of(hour, minute, second, nano));
  }

  long secondsAt(LocalTime time) { return toEpochDay() * 86400 + time.toSecondOfDay(); }

  private static LocalDate iso(Object other) {
    Fail.ifNull(other);
    if (!(other instanceof LocalDate)) Refuse.foreign();
    return (LocalDate) other;
  }

  public boolean isAfter(ChronoLocalDate other) { return epochDay > iso(other).epochDay; }
  public boolean isBefore(ChronoLocalDate other) { return epochDay < iso(other).epochDay; }
  public boolean isEqual(ChronoLocalDate other) { return epochDay == iso(other).epochDay; }
  public boolean equals(Object other) { return other instanceof LocalDate it && epochDay == it.epochDay; }
  public int hashCode() { return year & 0xFFFFF800 ^ (year << 11) + (month << 6) + day; }
  public String toString() { return Parts.show(PATTERN, this, year >= 0 && year <= 9999 ? 10 : 16); }
  public int compareTo(ChronoLocalDate other) { return order(iso(other)); }

  int order(LocalDate other) {
    if (!Known.is(epochDay) || !Known.is(other.epochDay)) {
      return Arithmetic.ofSign(Arithmetic.compare(epochDay, 0, other.epochDay, 0));
    }
    return year != other.year ? year - other.year : month != other.month ? month - other.month : day - other.day;
  }

  String print(String pattern, boolean isLegacy, int style, long fields, long nanoOfDay, int offset) {
    int dayOfYear = getDayOfYear();
    return TimeText.print(pattern, isLegacy, style, fields, year, month, day, dayOfYear, weekday, nanoOfDay, offset);
  }

  //# for $Self: LocalDate
  //# include Accessor
  //# include Moving
  //# include Text
  //# end
}
