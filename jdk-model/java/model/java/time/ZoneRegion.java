package model.java.time;

import java.time.zone.ZoneRules;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** A zone with a name. Its rules change with the JDK's updates, so only a fixed offset is known. */
@SharedIdentity
public final class ZoneRegion extends ZoneId {
  private final String id;
  // Two models of one zone may differ in these, so they are not final.
  private boolean isFixed;
  private int seconds;

  private ZoneRegion(String id) { this.id = id; }

  public static ZoneId named(String id) { return new ZoneRegion(id); }

  public static ZoneId fixed(String id, int seconds) {
    ZoneRegion region = new ZoneRegion(id);
    region.isFixed = true;
    region.seconds = seconds;
    return region;
  }

  public static ZoneId anyZone() { return Model.anyBoolean() ? ZoneOffset.any() : named(Arithmetic.anyText(2)); }

  // For the models of other packages.
  public static boolean isFixed(Object zone) { return ((ZoneId) zone).isFixed(); }
  public static Object offsetOf(Object zone) { return ((ZoneId) zone).someOffset(); }
  public static Object offsetAt(Object zone, Object instant) { return ((ZoneId) zone).offsetAt((Instant) instant); }

  boolean isFixed() { return isFixed; }
  ZoneOffset someOffset() { return isFixed ? ZoneOffset.ofTotalSeconds(seconds) : ZoneOffset.any(); }

  public String getId() { return id; }
  public ZoneRules getRules() { return model.java.time.zone.ZoneRules.Of.zone(this); }
}
