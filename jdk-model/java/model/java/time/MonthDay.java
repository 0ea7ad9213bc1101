package model.java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.ValueRange;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public final class MonthDay implements TemporalAccessor, TemporalAdjuster {
  private static final String PATTERN = "--MM-dd";

  /** The day in a leap year. */
  final LocalDate date;

  private MonthDay(LocalDate date) { this.date = date; }

  public static MonthDay of(int month, int day) { return new MonthDay(LocalDate.of(2000, month, day)); }
  public static MonthDay of(Month month, int day) { return of(month.getValue(), day); }
  private static MonthDay ofInstant(Instant instant, ZoneId zone) { return from(LocalDate.ofInstant(instant, zone)); }

  public static MonthDay from(TemporalAccessor temporal) {
    int month = Parts.required(temporal, Fields.MONTH_OF_YEAR);
    int day = Parts.required(temporal, Fields.DAY_OF_MONTH);
    if (temporal instanceof Parsed && day > Civil.monthLength(2000, month)) throw Refuse.conversion();
    return of(1, day).withMonth(month);
  }

  public int getMonthValue() { return date.getMonthValue(); }
  public Month getMonth() { return date.getMonth(); }
  public int getDayOfMonth() { return date.getDayOfMonth(); }
  public boolean isValidYear(int year) { return getDayOfMonth() != 29 || getMonthValue() != 2 || Civil.isLeap(year); }
  public MonthDay withMonth(int month) { return new MonthDay(date.withMonth(month)); }
  public MonthDay with(Month month) { return withMonth(month.getValue()); }
  public MonthDay withDayOfMonth(int day) { return new MonthDay(date.withDayOfMonth(day)); }
  public LocalDate atYear(int year) { return date.withYear(year); }

  public Temporal adjustInto(Temporal other) {
    Temporal inMonth = getMonth().adjustInto(other);
    long length = inMonth.range(ChronoField.DAY_OF_MONTH).getMaximum();
    return inMonth.with(ChronoField.DAY_OF_MONTH, Math.min(length, getDayOfMonth()));
  }

  public int compareTo(MonthDay other) { return date.order(other.date); }
  public boolean isAfter(MonthDay other) { return date.toEpochDay() > other.date.toEpochDay(); }
  public boolean isBefore(MonthDay other) { return other.isAfter(this); }
  public boolean equals(Object other) { return other instanceof MonthDay it && date.equals(it.date); }
  public int hashCode() { return (getMonthValue() << 6) + getDayOfMonth(); }
  public String toString() { return Parts.show(PATTERN, this, 7); }

  //# for $Self: MonthDay
  //# include Accessor
  //# include Text
  //# end
}
