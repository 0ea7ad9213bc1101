package model.java.time;

import java.time.format.TextStyle;
import java.time.temporal.TemporalAccessor;
import java.time.zone.ZoneRules;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import model.java.util.Conventions;
import model.java.util.Defaults;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Names;

public abstract class ZoneId {
  ZoneId() {}

  /** Whether it is known to have one offset at all times. */
  abstract boolean isFixed();

  /** An offset that it may have. */
  abstract ZoneOffset someOffset();

  ZoneOffset offsetAt(Instant instant) {
    if (!isFixed()) instant.mayLackLocalTime();
    return someOffset();
  }

  public abstract String getId();
  public abstract ZoneRules getRules();

  public static ZoneId systemDefault() { return (ZoneId) (Object) Defaults.zone().toZoneId(); }
  public static ZoneId from(TemporalAccessor temporal) { return Parts.required(Parts.zone(temporal)); }

  public static ZoneId of(String id) {
    Fail.ifNull(id);
    int kind = Names.zone(id);
    switch (kind) {
      case Names.OFFSET: return ZoneOffset.of(id);
      case Names.PREFIXED_OFFSET: return ofOffset(id.substring(0, 3), prefixed(id));
      case Names.UNIVERSAL: return ZoneRegion.fixed(id, 0);
      case Names.MALFORMED: throw Refuse.value();
      case Names.UNKNOWN:
        if (Model.anyBoolean()) throw Model.anyBoolean() ? Refuse.conversion() : Refuse.zone();
        return ZoneRegion.anyZone();
      default:
        ZoneId region = ZoneRegion.named(id);
        if (kind == Names.MISSING || kind == Names.DOUBTFUL && Model.anyBoolean()) throw Refuse.zone();
        return region;
    }
  }

  private static ZoneOffset prefixed(String id) {
    try {
      return ZoneOffset.of(id.substring(3));
    } catch (DateTimeException malformed) {
      throw Refuse.conversion();
    }
  }

  public static ZoneId of(String id, Map<String, String> aliases) {
    Fail.ifNull(id);
    String other = aliases.get(id);
    return of(other != null ? other : id);
  }

  public static ZoneId ofOffset(String prefix, ZoneOffset offset) {
    Fail.ifNull(offset);
    if (prefix.isEmpty()) return offset;
    if (!prefix.equals("GMT") && !prefix.equals("UTC") && !prefix.equals("UT")) throw Fail.argument();
    return ZoneRegion.fixed(offset.seconds == 0 ? prefix : prefix.concat(offset.getId()), offset.seconds);
  }

  public static Set<String> getAvailableZoneIds() {
    Set<String> ids = new HashSet<>();
    do ids.add(ZoneRegion.named(Arithmetic.anyText(2)).getId());
    while (Model.anyBoolean());
    return ids;
  }

  public ZoneId normalized() { return isFixed() || Model.anyBoolean() ? someOffset() : this; }
  public boolean equals(Object other) { return other instanceof ZoneId it && getId().equals(it.getId()); }
  public int hashCode() { return getId().hashCode(); }
  public String toString() { return getId(); }

  public String getDisplayName(TextStyle style, Locale locale) {
    Fail.ifNull(style);
    return Conventions.name(locale);
  }
}
