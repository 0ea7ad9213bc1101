package model.java.util.concurrent;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import model.java.time.Civil;
import model.java.time.Units;
import model.jprecheck.Fail;

public enum TimeUnit {
  NANOSECONDS, MICROSECONDS, MILLISECONDS, SECONDS, MINUTES, HOURS, DAYS;

  /** Its number in {@link Units}. */
  private int unit() { return ordinal() == 6 ? Units.DAYS : ordinal(); }

  /** A result that does not fit is the nearest {@code long}. */
  private static long scaled(long amount, int from, int to) {
    if (from <= to) return amount / (Units.nanos(to) / Units.nanos(from));
    long factor = Units.nanos(from) / Units.nanos(to);
    long limit = Long.MAX_VALUE / factor;
    return amount > limit ? Long.MAX_VALUE : amount < -limit ? Long.MIN_VALUE : amount * factor;
  }

  //# for $Unit $UNIT:
  //#   Nanos NANOS, Micros MICROS, Millis MILLIS, Seconds SECONDS, Minutes MINUTES, Hours HOURS, Days DAYS
  public long to$Unit(long amount) { return scaled(amount, unit(), Units.$UNIT); }
  //# end

  public long convert(long amount, TimeUnit from) { return scaled(amount, from.unit(), unit()); }

  public long convert(Duration duration) {
    long seconds = duration.getSeconds();
    long nanos = duration.getNano();
    if (seconds < 0 && nanos > 0) {
      seconds++;
      nanos -= Civil.SECOND;
    }
    long whole = scaled(seconds, Units.SECONDS, unit());
    long rest = scaled(nanos, Units.NANOS, unit());
    if (rest > 0 && whole > Long.MAX_VALUE - rest) return Long.MAX_VALUE;
    return rest < 0 && whole < Long.MIN_VALUE - rest ? Long.MIN_VALUE : whole + rest;
  }

  public void sleep(long amount) throws InterruptedException {
    if (amount > 0) Thread.sleep(toMillis(amount));
  }

  public void timedWait(Object monitor, long amount) throws InterruptedException {
    if (amount > 0) monitor.wait(Math.max(1, toMillis(amount)));
  }

  public void timedJoin(Thread thread, long amount) throws InterruptedException {
    if (amount > 0) thread.join(Math.max(1, toMillis(amount)));
  }

  public ChronoUnit toChronoUnit() { return ChronoUnit.values()[unit()]; }

  public static TimeUnit of(ChronoUnit unit) {
    if (unit.ordinal() == Units.HALF_DAYS || unit.ordinal() > Units.DAYS) throw Fail.argument();
    return values()[Math.min(unit.ordinal(), 6)];
  }
}
