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
public final class Year implements Temporal, TemporalAdjuster {
  public static final int MIN_VALUE = -Civil.LAST_YEAR;
  public static final int MAX_VALUE = Civil.LAST_YEAR;

  private static final String PATTERN = "#y";

  /** Its first day. */
  final LocalDate date;

  private Year(LocalDate date) { this.date = date; }

  public static Year of(int year) { return new Year(LocalDate.of(year, 1, 1)); }
  public static Year from(TemporalAccessor temporal) { return of(Parts.required(temporal, Fields.YEAR)); }
  public static boolean isLeap(long year) { return Civil.isLeap(year); }
  private static Year ofInstant(Instant instant, ZoneId zone) { return from(LocalDate.ofInstant(instant, zone)); }

  Year changed(int field, long value) {
    Fields.checked(field, value);
    if (!Fields.has(Fields.YEARS, field)) throw Refuse.unsupported();
    return new Year(date.changed(field, value));
  }

  private static int supported(int unit) {
    if (unit < Units.YEARS) throw Refuse.unsupported();
    return unit;
  }

  Year moved(long amount, int unit) { return new Year(date.moved(amount, supported(unit))); }
  long unitsUntil(Year end, int unit) { return date.unitsUntil(end.date, supported(unit)); }

  public int getValue() { return date.getYear(); }
  public boolean isLeap() { return date.isLeapYear(); }
  public int length() { return date.lengthOfYear(); }
  public boolean isValidMonthDay(MonthDay day) { return day != null && day.isValidYear(getValue()); }
  public boolean isSupported(TemporalUnit unit) { return Units.isIn(unit, Units.YEARS, Units.ERAS); }
  public LocalDate atDay(int day) { return date.withDayOfYear(day); }
  public YearMonth atMonth(int month) { return YearMonth.of(getValue(), month); }
  public YearMonth atMonth(Month month) { return YearMonth.of(getValue(), month); }
  public LocalDate atMonthDay(MonthDay day) { return day.atYear(getValue()); }

  public Temporal adjustInto(Temporal other) {
    Parts.fields(other);
    return other.with(ChronoField.YEAR, getValue());
  }

  public int compareTo(Year other) { return getValue() - other.getValue(); }
  public boolean isAfter(Year other) { return getValue() > other.getValue(); }
  public boolean isBefore(Year other) { return getValue() < other.getValue(); }
  public boolean equals(Object other) { return other instanceof Year it && getValue() == it.getValue(); }
  public int hashCode() { return getValue(); }
  public String toString() { return Integer.toString(getValue()); }

  //# for $Self $Unit $UNIT: Year Years YEARS
  //# include Steps
  //# include Accessor
  //# include Moving
  //# include Text
  //# end
}
