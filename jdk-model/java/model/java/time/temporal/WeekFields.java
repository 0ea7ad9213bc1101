package model.java.time.temporal;

import java.time.DayOfWeek;
import java.time.temporal.TemporalField;
import java.util.Locale;
import model.java.time.Arithmetic;
import model.java.util.Conventions;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public final class WeekFields {
  public static final WeekFields ISO = new WeekFields(0, 4);
  public static final WeekFields SUNDAY_START = new WeekFields(6, 1);

  private final int firstDay;
  private final int fewestDays;

  private WeekFields(int firstDay, int fewestDays) {
    this.firstDay = firstDay;
    this.fewestDays = fewestDays;
  }

  public static WeekFields of(Locale locale) {
    Conventions.of(locale);
    return new WeekFields(Arithmetic.any(0, 6), Arithmetic.any(1, 7));
  }

  public static WeekFields of(DayOfWeek firstDay, int fewestDays) {
    int first = firstDay.ordinal();
    if (fewestDays < 1 || fewestDays > 7) throw Fail.argument();
    return new WeekFields(first, fewestDays);
  }

  public DayOfWeek getFirstDayOfWeek() { return DayOfWeek.of(firstDay + 1); }
  public int getMinimalDaysInFirstWeek() { return fewestDays; }
  public int hashCode() { return firstDay * 7 + fewestDays; }
  public boolean equals(Object other) { return other instanceof WeekFields it && hashCode() == it.hashCode(); }
  public String toString() { return Arithmetic.anyText(20, 23); }

  //# for $name $KIND:
  //#   dayOfWeek WEEKDAY, weekOfMonth WEEK_OF_MONTH, weekOfYear WEEK_OF_YEAR, weekBasedYear WEEK_BASED_YEAR
  //#   weekOfWeekBasedYear WEEK_OF_WEEK_BASED_YEAR
  public TemporalField $name() { return new WeekField(WeekField.$KIND, firstDay, fewestDays); }
  //# end
}
