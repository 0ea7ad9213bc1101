package model.java.time;

import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalUnit;
import model.jprecheck.Fail;

/** The units of time as numbers, which are the ordinals of {@code ChronoUnit}. */
public final class Units {
  //# for $NAME $number:
  //#   NANOS 0, MICROS 1, MILLIS 2, SECONDS 3, MINUTES 4, HOURS 5, HALF_DAYS 6, DAYS 7, WEEKS 8, MONTHS 9, YEARS 10
  //#   DECADES 11, CENTURIES 12, MILLENNIA 13, ERAS 14, FOREVER 15
  public static final int $NAME = $number;
  //# end

  private Units() {}

  static int of(TemporalUnit unit) {
    Fail.ifNull(unit);
    if (!(unit instanceof ChronoUnit)) Refuse.foreign();
    return ((ChronoUnit) unit).ordinal();
  }

  static boolean isIn(TemporalUnit unit, int first, int last) {
    return unit != null && of(unit) >= first && of(unit) <= last;
  }

  /** It refuses a unit that is longer than a day. */
  public static long nanos(int unit) {
    switch (unit) {
      case NANOS: return 1;
      case MICROS: return 1000;
      case MILLIS: return 1000_000;
      case SECONDS: return Civil.SECOND;
      case MINUTES: return 60 * Civil.SECOND;
      case HOURS: return 3600 * Civil.SECOND;
      case HALF_DAYS: return Civil.DAY / 2;
      case DAYS: return Civil.DAY;
      default: throw Refuse.unsupported();
    }
  }

  /** It refuses a unit that is not from a year to a millennium. */
  public static int years(int unit) {
    switch (unit) {
      case YEARS: return 1;
      case DECADES: return 10;
      case CENTURIES: return 100;
      case MILLENNIA: return 1000;
      default: throw Refuse.unsupported();
    }
  }

  /** The whole units in a time, whose nanoseconds are less than a second either way. */
  static long count(long seconds, long nanos, int unit) {
    long length = nanos(unit);
    if (unit >= SECONDS) {
      long whole = seconds > 0 && nanos < 0 ? seconds - 1 : seconds < 0 && nanos > 0 ? seconds + 1 : seconds;
      return whole / (length / Civil.SECOND);
    }
    long carry = seconds > 0 && nanos < 0 ? 1 : seconds < 0 && nanos > 0 ? -1 : 0;
    long whole = Arithmetic.times(seconds - carry, Civil.SECOND / length);
    return Math.addExact(whole, (nanos + carry * Civil.SECOND) / length);
  }
}
