package model.java.time;

import model.jprecheck.Fail;

public abstract class Clock {
  protected Clock() {}

  public static Clock systemUTC() { return system(ZoneOffset.UTC); }
  public static Clock systemDefaultZone() { return system(ZoneId.systemDefault()); }
  public static Clock system(ZoneId zone) { return new JdkClock(zone, null, null, null); }
  public static Clock tickMillis(ZoneId zone) { return tick(system(zone), Duration.ofMillis(1)); }
  public static Clock tickSeconds(ZoneId zone) { return tick(system(zone), Duration.ofSeconds(1)); }
  public static Clock tickMinutes(ZoneId zone) { return tick(system(zone), Duration.ofMinutes(1)); }

  public static Clock fixed(Instant instant, ZoneId zone) {
    Fail.ifNull(instant);
    return new JdkClock(zone, instant, null, null);
  }

  public static Clock offset(Clock base, Duration offset) {
    Fail.ifNull(base);
    return offset.isZero() ? base : JdkClock.plain(base).with(offset, null);
  }

  public static Clock tick(Clock base, Duration tick) {
    Fail.ifNull(base);
    if (tick.isNegative()) throw Fail.argument();
    long nanos = tick.toNanos();
    if (nanos % 1000_000 != 0 && Civil.SECOND % nanos != 0) throw Fail.argument();
    return nanos <= 1 ? base : JdkClock.plain(base).with(null, tick);
  }

  public abstract ZoneId getZone();
  public abstract Clock withZone(ZoneId zone);
  public abstract Instant instant();

  public long millis() { return instant().toEpochMilli(); }
  public boolean equals(Object other) { return this == other; }
  public int hashCode() { return super.hashCode(); }
}
