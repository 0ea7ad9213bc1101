package model.java.time.zone;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import model.java.time.ZoneRegion;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public final class ZoneRules {
  private final Object zone;

  private ZoneRules(Object zone) { this.zone = zone; }

  /** Lets the zones, which are in another package, make their rules. */
  public static final class Of {
    public static java.time.zone.ZoneRules zone(Object zone) {
      return (java.time.zone.ZoneRules) (Object) new ZoneRules(zone);
    }
  }

  public static ZoneRules of(ZoneOffset offset) {
    Fail.ifNull(offset);
    return new ZoneRules(offset);
  }

  private boolean isFixed() { return ZoneRegion.isFixed(zone); }

  /** Rules without transitions do not look at the time, so some of them accept null. */
  private void mayRefuseNull(Object time) {
    if (time == null && !isFixed() && Model.anyBoolean()) throw Fail.nullPointer();
  }

  public ZoneOffset getOffset(Instant instant) {
    mayRefuseNull(instant);
    return (ZoneOffset) (instant == null ? ZoneRegion.offsetOf(zone) : ZoneRegion.offsetAt(zone, instant));
  }

  public ZoneOffset getOffset(LocalDateTime local) {
    mayRefuseNull(local);
    return (ZoneOffset) ZoneRegion.offsetOf(zone);
  }

  public boolean isFixedOffset() { return isFixed() || Model.anyBoolean(); }
  public ZoneOffset getStandardOffset(Instant instant) { return getOffset(instant); }
  public boolean isDaylightSavings(Instant instant) { return !getDaylightSavings(instant).isZero(); }
  public boolean isValidOffset(LocalDateTime local, ZoneOffset offset) { return getOffset(local).equals(offset); }

  public Duration getDaylightSavings(Instant instant) {
    return Duration.ofSeconds(getOffset(instant).getTotalSeconds() - getOffset(instant).getTotalSeconds());
  }
}
