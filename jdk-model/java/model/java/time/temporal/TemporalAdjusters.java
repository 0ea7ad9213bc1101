package model.java.time.temporal;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import model.jprecheck.Fail;

public final class TemporalAdjusters {
  private TemporalAdjusters() {}

  public static TemporalAdjuster ofDateAdjuster(java.util.function.UnaryOperator<LocalDate> adjuster) {
    Fail.ifNull(adjuster);
    return temporal -> temporal.with(adjuster.apply(LocalDate.from(temporal)));
  }

  //# for $Span $FIELD $UNIT: Month DAY_OF_MONTH MONTHS, Year DAY_OF_YEAR YEARS
  public static TemporalAdjuster firstDayOf$Span() { return temporal -> temporal.with(ChronoField.$FIELD, 1); }

  public static TemporalAdjuster firstDayOfNext$Span() {
    return temporal -> temporal.with(ChronoField.$FIELD, 1).plus(1, ChronoUnit.$UNIT);
  }

  //# end
  public static TemporalAdjuster lastDayOfMonth() { return temporal -> lastOfMonth(temporal); }

  private static Temporal lastOfMonth(Temporal temporal) {
    return temporal.with(ChronoField.DAY_OF_MONTH, temporal.range(ChronoField.DAY_OF_MONTH).getMaximum());
  }

  public static TemporalAdjuster lastDayOfYear() {
    return temporal -> {
      temporal.range(ChronoField.DAY_OF_YEAR);
      return temporal.with(LocalDate.of(temporal.get(ChronoField.YEAR), 12, 31));
    };
  }

  public static TemporalAdjuster firstInMonth(DayOfWeek day) { return dayOfWeekInMonth(1, day); }
  public static TemporalAdjuster lastInMonth(DayOfWeek day) { return dayOfWeekInMonth(-1, day); }

  public static TemporalAdjuster dayOfWeekInMonth(int count, DayOfWeek day) {
    int wanted = day.getValue();
    return temporal -> {
      Temporal start = count >= 0 ? temporal.with(ChronoField.DAY_OF_MONTH, 1) : lastOfMonth(temporal);
      int ahead = wanted - start.get(ChronoField.DAY_OF_WEEK);
      // The JDK adds the weeks in an int.
      int days = count >= 0 ? (ahead + 7) % 7 + (count - 1) * 7 : -((7 - ahead) % 7) + (count + 1) * 7;
      return start.plus(days, ChronoUnit.DAYS);
    };
  }

  //# for $name $sign: next 1, previous -1
  public static TemporalAdjuster $name(DayOfWeek day) { return towards(day.getValue(), $sign, 1); }
  public static TemporalAdjuster $nameOrSame(DayOfWeek day) { return towards(day.getValue(), $sign, 0); }
  //# end

  private static TemporalAdjuster towards(int wanted, int sign, int fewest) {
    return temporal -> {
      int days = (sign * (wanted - temporal.get(ChronoField.DAY_OF_WEEK)) + 7 - fewest) % 7 + fewest;
      if (days == 0) return temporal;
      return sign > 0 ? temporal.plus(days, ChronoUnit.DAYS) : temporal.minus(days, ChronoUnit.DAYS);
    };
  }
}
