package model.java.time.temporal;

import java.time.LocalDate;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import model.java.time.Arithmetic;
import model.java.time.Civil;
import model.java.time.Fields;
import model.java.time.Parts;
import model.java.time.Refuse;
import model.jprecheck.Known;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** A field of {@code IsoFields} or {@code WeekFields}. It can be read, and only the weekday can be set. */
@SharedIdentity
public final class WeekField implements TemporalField {
  static final int QUARTER = 0;
  static final int DAY_OF_QUARTER = 1;
  static final int WEEKDAY = 2;
  static final int WEEK_OF_MONTH = 3;
  static final int WEEK_OF_YEAR = 4;
  static final int WEEK_OF_WEEK_BASED_YEAR = 5;
  static final int WEEK_BASED_YEAR = 6;

  private final int kind;
  /** 0 is Monday. */
  private final int firstDay;
  private final int fewestDays;

  WeekField(int kind, int firstDay, int fewestDays) {
    this.kind = kind;
    this.firstDay = firstDay;
    this.fewestDays = fewestDays;
  }

  public boolean isSupportedBy(TemporalAccessor temporal) {
    int needed = kind == QUARTER ? Fields.MONTH_OF_YEAR : kind == WEEKDAY ? Fields.DAY_OF_WEEK : Fields.EPOCH_DAY;
    return (Parts.fields(temporal) >> needed & 1) != 0;
  }

  public long getFrom(TemporalAccessor temporal) {
    if (!isSupportedBy(temporal)) throw Refuse.unsupported();
    if (kind == QUARTER) return (temporal.get(ChronoField.MONTH_OF_YEAR) + 2) / 3;
    int weekday = (temporal.get(ChronoField.DAY_OF_WEEK) + 6 - firstDay) % 7;
    if (kind == WEEKDAY) return weekday + 1;
    LocalDate date = LocalDate.from(temporal);
    if (kind == WEEK_OF_MONTH) return week(date.getDayOfMonth(), weekday);
    if (kind == WEEK_OF_YEAR) return week(date.getDayOfYear(), weekday);
    int year = date.getYear();
    if (year == Civil.LAST_YEAR || year == -Civil.LAST_YEAR) {
      Model.open("weeks of the outermost years are not modelled");
    }
    if (!Known.is(date.toEpochDay())) {
      return kind == WEEK_BASED_YEAR
          ? year + Arithmetic.any(-1, 1) : Arithmetic.any(1, kind == DAY_OF_QUARTER ? 92 : 53);
    }
    if (kind == DAY_OF_QUARTER) {
      return date.toEpochDay() - Civil.epochDay(year, (date.getMonthValue() + 2) / 3 * 3 - 2, 0);
    }
    // A week belongs to the year that has this one of its days.
    LocalDate deciding = date.plusDays(7 - fewestDays - weekday);
    return kind == WEEK_BASED_YEAR ? deciding.getYear() : (deciding.getDayOfYear() + 6) / 7;
  }

  private int week(int day, int weekday) { return (day - weekday + 13 - fewestDays) / 7; }

  public <R extends Temporal> R adjustInto(R temporal, long value) {
    if (kind != WEEKDAY) Model.open("setting a quarter or a week is not modelled");
    Refuse.ifOutside(value, 1, 7);
    return (R) temporal.plus(value - getFrom(temporal), ChronoUnit.DAYS);
  }

  public boolean isDateBased() { return true; }
  public boolean isTimeBased() { return false; }
  public String toString() { return Arithmetic.anyText(1); }

  public boolean equals(Object other) {
    return other instanceof WeekField it && kind == it.kind && Model.anyBoolean();
  }

  public TemporalUnit getBaseUnit() { return unknown(); }
  public TemporalUnit getRangeUnit() { return unknown(); }
  public java.time.temporal.ValueRange range() { return unknown(); }
  public java.time.temporal.ValueRange rangeRefinedBy(TemporalAccessor temporal) { return unknown(); }

  private static <T> T unknown() {
    Model.open("the range and the units of a quarter or a week are not modelled");
    return null;
  }
}
