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
public final class YearMonth implements Temporal, TemporalAdjuster {
  private static final String PATTERN = "uuuu-MM";

  /** Its first day. */
  final LocalDate date;

  private YearMonth(LocalDate date) { this.date = date; }

  public static YearMonth of(int year, int month) { return new YearMonth(LocalDate.of(year, month, 1)); }
  public static YearMonth of(int year, Month month) { return of(year, month.getValue()); }
  private static YearMonth ofInstant(Instant instant, ZoneId zone) { return from(LocalDate.ofInstant(instant, zone)); }

  public static YearMonth from(TemporalAccessor temporal) {
    if (temporal instanceof LocalDate date) return new YearMonth(date.withDayOfMonth(1));
    return of(Parts.required(temporal, Fields.YEAR), Parts.required(temporal, Fields.MONTH_OF_YEAR));
  }

  YearMonth changed(int field, long value) {
    Fields.checked(field, value);
    if (!Fields.has(Parts.fields(this), field)) throw Refuse.unsupported();
    return new YearMonth(date.changed(field, value));
  }

  private static int supported(int unit) {
    if (unit < Units.MONTHS) throw Refuse.unsupported();
    return unit;
  }

  YearMonth moved(long amount, int unit) { return new YearMonth(date.moved(amount, supported(unit))); }
  long unitsUntil(YearMonth end, int unit) { return date.unitsUntil(end.date, supported(unit)); }

  //# for $type $name:
  //#   int getYear, int getMonthValue, Month getMonth, boolean isLeapYear, int lengthOfMonth, int lengthOfYear
  public $type $name() { return date.$name(); }
  //# end

  public boolean isValidDay(int day) { return day >= 1 && day <= lengthOfMonth(); }
  public boolean isSupported(TemporalUnit unit) { return Units.isIn(unit, Units.MONTHS, Units.ERAS); }
  public YearMonth withYear(int year) { return new YearMonth(date.withYear(year)); }
  public YearMonth withMonth(int month) { return new YearMonth(date.withMonth(month)); }
  public LocalDate atDay(int day) { return date.withDayOfMonth(day); }
  public LocalDate atEndOfMonth() { return atDay(lengthOfMonth()); }

  public Temporal adjustInto(Temporal other) {
    Parts.fields(other);
    return other.with(ChronoField.PROLEPTIC_MONTH, date.months());
  }

  public int compareTo(YearMonth other) { return date.order(other.date); }
  public boolean isAfter(YearMonth other) { return date.toEpochDay() > other.date.toEpochDay(); }
  public boolean isBefore(YearMonth other) { return other.isAfter(this); }
  public boolean equals(Object other) { return other instanceof YearMonth it && date.equals(it.date); }
  public int hashCode() { return getYear() ^ getMonthValue() << 27; }
  public String toString() { return getYear() > 9999 ? Arithmetic.anyText(8, 13) : Parts.show(PATTERN, this, 13); }

  //# for $Self: YearMonth
  //# include Accessor
  //# include Moving
  //# include Text
  //# end

  //# for $Self $Unit $UNIT: YearMonth Years YEARS, YearMonth Months MONTHS
  //# include Steps
  //# end
}
