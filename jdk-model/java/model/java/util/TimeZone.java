package model.java.util;

import java.time.ZoneId;
import java.time.ZoneOffset;
import model.java.time.Arithmetic;
import model.java.time.ZoneRegion;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Names;
import model.jprecheck.TimeText;

/** Only the JDK's own zones are modelled, and only as long as they are not changed. */
public abstract class TimeZone implements Cloneable {
  public static final int SHORT = 0;
  public static final int LONG = 1;

  public TimeZone() { Fail.ifSubclass(this, SystemZone.class); }

  static SystemZone own(Object zone) {
    Fail.ifNull(zone);
    Fail.ifSubclass(zone, SystemZone.class);
    return (SystemZone) zone;
  }

  public static TimeZone getDefault() { return (TimeZone) (Object) Defaults.zone(); }

  public static void setDefault(TimeZone zone) {
    if (zone != null && own(zone).isWild) Model.open("the default time zone may get an offset of over 18 hours");
  }

  public static TimeZone getTimeZone(String id) {
    Fail.ifNull(id);
    int kind = Names.zone(id);
    if (kind == Names.UNIVERSAL && !id.equals("UT")) return new SystemZone(id, true, 0);
    if (kind == Names.PRESENT) return new SystemZone(id, false, 0);
    if (kind != Names.PREFIXED_OFFSET || !id.startsWith("GMT")) return SystemZone.any(kind == Names.UNKNOWN);
    // The two kinds of zone agree on `GMT+hh` and `GMT+hh:mm`.
    long seconds = id.length() <= 6 || id.length() == 9 ? TimeText.readOffset(id.substring(3)) : TimeText.UNKNOWN;
    if (seconds == TimeText.UNKNOWN || seconds == TimeText.INVALID || seconds == 0) return SystemZone.any(true);
    return new SystemZone("GMT".concat(ZoneOffset.ofTotalSeconds((int) seconds).getId()), true, (int) seconds * 1000);
  }

  public static TimeZone getTimeZone(ZoneId zone) {
    String id = zone.getId();
    if (!ZoneRegion.isFixed(zone)) return Names.zone(id) == Names.PRESENT ? getTimeZone(id) : SystemZone.any(false);
    int seconds = ((ZoneOffset) ZoneRegion.offsetOf(zone)).getTotalSeconds();
    if (seconds != 0 && !(zone instanceof ZoneOffset) || seconds % 60 != 0) return SystemZone.any(false);
    return new SystemZone(null, true, seconds * 1000);
  }

  public static String[] getAvailableIDs() { return ids(Arithmetic.any(1, 1 << 16)); }
  public static String[] getAvailableIDs(int offset) { return ids(Arithmetic.any(0, 1 << 16)); }

  private static String[] ids(int count) {
    String[] ids = new String[count];
    for (int i = 0; i < count; i++) ids[i] = Arithmetic.anyText(2);
    return ids;
  }

  public abstract int getRawOffset();
  public abstract boolean useDaylightTime();
  public abstract boolean inDaylightTime(Date date);

  public String getID() { return own(this).id(); }
  public boolean observesDaylightTime() { return useDaylightTime() || isOfALibrary() && inDaylightTime(new Date()); }
  public ZoneId toZoneId() { return own(this).zoneId(); }
  public Object clone() { return Model.shallowCopy(own(this)); }
  public final String getDisplayName() { return getDisplayName(false, LONG); }
  public final String getDisplayName(Locale locale) { return getDisplayName(false, LONG, locale); }

  public final String getDisplayName(boolean isDaylight, int style) {
    return getDisplayName(isDaylight, style, isOfALibrary() ? (Locale) (Object) Conventions.anyLocale() : Locale.ROOT);
  }

  private boolean isOfALibrary() { return Model.hasClients() && !(this instanceof SystemZone); }

  public int getOffset(long time) {
    if (!isOfALibrary()) return own(this).someOffset();
    return inDaylightTime(new Date(time)) ? getRawOffset() + getDSTSavings() : getRawOffset();
  }

  public int getDSTSavings() {
    if (isOfALibrary()) return useDaylightTime() ? 3600_000 : 0;
    return own(this).isFixed ? 0 : Arithmetic.any(-86400_000, 86400_000);
  }

  public boolean hasSameRules(TimeZone other) { return other != null && own(this).mayEqual(own(other)); }

  public String getDisplayName(boolean isDaylight, int style, Locale locale) {
    own(this);
    if (style != SHORT && style != LONG) throw Fail.argument();
    return Conventions.name(locale);
  }
}
