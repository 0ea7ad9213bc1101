package model.java.time.temporal;

import java.time.Duration;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalUnit;
import model.java.time.Units;

public enum ChronoUnit implements TemporalUnit {
  NANOS, MICROS, MILLIS, SECONDS, MINUTES, HOURS, HALF_DAYS, DAYS, WEEKS, MONTHS, YEARS, DECADES, CENTURIES, MILLENNIA,
  ERAS, FOREVER;

  private static final long YEAR = 31556952;

  public Duration getDuration() {
    switch (ordinal()) {
      case Units.WEEKS: return Duration.ofDays(7);
      case Units.MONTHS: return Duration.ofSeconds(YEAR / 12);
      case Units.YEARS, Units.DECADES, Units.CENTURIES, Units.MILLENNIA:
        return Duration.ofSeconds(YEAR * Units.years(ordinal()));
      case Units.ERAS: return Duration.ofSeconds(YEAR * 1000_000_000);
      case Units.FOREVER: return Duration.ofSeconds(Long.MAX_VALUE, 999_999_999);
      default: return Duration.ofNanos(Units.nanos(ordinal()));
    }
  }

  public boolean isDurationEstimated() { return ordinal() >= Units.DAYS; }
  public boolean isDateBased() { return ordinal() >= Units.DAYS && ordinal() < Units.FOREVER; }
  public boolean isTimeBased() { return ordinal() < Units.DAYS; }
  public boolean isSupportedBy(Temporal temporal) { return temporal.isSupported(this); }
  public <R extends Temporal> R addTo(R temporal, long amount) { return (R) temporal.plus(amount, this); }
  public long between(Temporal start, Temporal end) { return start.until(end, this); }

  public String toString() {
    switch (ordinal()) {
      //# for $NAME $Name:
      //#   NANOS Nanos, MICROS Micros, MILLIS Millis, SECONDS Seconds, MINUTES Minutes, HOURS Hours, HALF_DAYS HalfDays
      //#   DAYS Days, WEEKS Weeks, MONTHS Months, YEARS Years, DECADES Decades, CENTURIES Centuries
      //#   MILLENNIA Millennia, ERAS Eras
      case Units.$NAME: return "$Name";
      //# end
      default: return "Forever";
    }
  }
}
