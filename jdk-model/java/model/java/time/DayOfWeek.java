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

public enum DayOfWeek implements TemporalAccessor, TemporalAdjuster {
  MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

  /** One branch for each day, so that a test of the result tells the number too. */
  public static DayOfWeek of(int day) {
    switch (day) {
      //# for $number $DAY: 1 MONDAY, 2 TUESDAY, 3 WEDNESDAY, 4 THURSDAY, 5 FRIDAY, 6 SATURDAY, 7 SUNDAY
      case $number: return $DAY;
      //# end
      default: throw Refuse.value();
    }
  }

  public static DayOfWeek from(TemporalAccessor temporal) { return of(Parts.required(temporal, Fields.DAY_OF_WEEK)); }

  public Temporal adjustInto(Temporal other) { return other.with(ChronoField.DAY_OF_WEEK, getValue()); }

  //# for $Self $count $full $short: DayOfWeek 7 "EEEE" "EEE"
  //# include Named
  //# include Accessor
  //# end
}
