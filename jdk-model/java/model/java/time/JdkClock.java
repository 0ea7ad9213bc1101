package model.java.time;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.WallClock;

/** The system's clock or a fixed one, which may have an offset or ticks. */
@SharedIdentity
final class JdkClock extends Clock {
  private final ZoneId zone;
  // Each of these may be null.
  private final Instant fixed;
  private final Duration offset;
  private final Duration tick;

  JdkClock(ZoneId zone, Instant fixed, Duration offset, Duration tick) {
    Fail.ifNull(zone);
    this.zone = zone;
    this.fixed = fixed;
    this.offset = offset;
    this.tick = tick;
  }

  static JdkClock plain(Clock base) {
    if (!(base instanceof JdkClock it && it.offset == null && it.tick == null)) {
      Model.open("only the system's clock and a fixed one are modelled with an offset or ticks");
    }
    return (JdkClock) base;
  }

  Clock with(Duration offset, Duration tick) { return new JdkClock(zone, fixed, offset, tick); }

  public ZoneId getZone() { return zone; }

  public Clock withZone(ZoneId other) {
    if (other == null) Model.open("a clock without a zone is not modelled");
    return new JdkClock(other, fixed, offset, tick);
  }

  public Instant instant() {
    Instant base = fixed != null ? fixed : Instant.now();
    if (tick == null) return offset == null ? base : base.plus(offset);
    long nanos = tick.toNanos();
    if (nanos % 1000_000 != 0) return base.minusNanos(base.getNano() % nanos);
    long millis = base.toEpochMilli();
    return Instant.ofEpochMilli(millis - Arithmetic.floorMod(millis, nanos / 1000_000));
  }

  public long millis() {
    long millis = fixed != null ? fixed.toEpochMilli() : WallClock.millis();
    if (offset != null) return Math.addExact(millis, offset.toMillis());
    if (tick == null) return millis;
    long length = tick.toMillis();
    if (length == 0 && Model.anyBoolean()) throw Fail.arithmetic();
    return length == 0 ? millis : millis - Arithmetic.floorMod(millis, length);
  }

  public boolean equals(Object other) { return other instanceof JdkClock && Model.anyBoolean(); }
  public int hashCode() { return Model.anyInt(); }
  public String toString() { return Arithmetic.anyText(10); }
}
