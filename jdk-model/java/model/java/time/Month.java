package model.java.time;

import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.ValueRange;
import java.util.Locale;
import model.java.util.Conventions;
import model.jprecheck.Fail;

public enum Month implements TemporalAccessor, TemporalAdjuster {
  JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

  private static final Month[] ALL = values();

  public static Month of(int month) {
    Refuse.ifOutside(month, 1, 12);
    return ALL[month - 1];
  }

  public static Month from(TemporalAccessor temporal) { return of(Parts.required(temporal, Fields.MONTH_OF_YEAR)); }

  public int length(boolean isLeap) { return Civil.monthLength(isLeap ? 2000 : 1970, getValue()); }
  public int minLength() { return length(false); }
  public int maxLength() { return length(true); }
  public int firstDayOfYear(boolean isLeap) { return LocalDate.of(isLeap ? 2000 : 1970, this, 1).getDayOfYear(); }
  public Month firstMonthOfQuarter() { return of(ordinal() / 3 * 3 + 1); }

  public Temporal adjustInto(Temporal other) {
    Parts.fields(other);
    return other.with(ChronoField.MONTH_OF_YEAR, getValue());
  }

  //# for $Self $count $full $short: Month 12 "MMMM" "MMM"
  //# include Named
  //# include Accessor
  //# end
}
