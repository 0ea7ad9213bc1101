package model.java.util;

import java.time.ZoneId;
import model.java.time.Arithmetic;
import model.java.time.Civil;
import model.java.time.Refuse;
import model.java.time.ZoneRegion;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** A zone of the JDK's own. As for {@code ZoneRegion}, only a fixed offset is known. */
public final class SystemZone extends TimeZone {
  /** Null if it is not known. */
  private String id;
  boolean isFixed;
  int offset;
  /** Its ID may be one such as {@code GMT+23}, which {@code java.time} refuses. */
  boolean isWild;

  SystemZone(String id, boolean isFixed, int offset) {
    this.id = id;
    this.isFixed = isFixed;
    this.offset = offset;
  }

  static SystemZone any(boolean isWild) {
    SystemZone zone = new SystemZone(null, false, 0);
    zone.isWild = isWild;
    return zone;
  }

  /** Any zone that a text may name. */
  public static Object parsed() { return any(true); }

  public static Object checked(Object zone) { return own(zone); }

  String id() { return id != null ? id : Arithmetic.anyText(2); }

  int someOffset() {
    int greatest = isWild ? 86400_000 : Civil.GREATEST_OFFSET * 1000;
    return isFixed ? offset : Arithmetic.any(-greatest, greatest);
  }

  ZoneId zoneId() {
    if (isWild && Model.anyBoolean()) throw Refuse.conversion();
    if (isFixed) return (ZoneId) (Object) ZoneRegion.fixed(id(), offset / 1000);
    return (ZoneId) (Object) (id != null ? ZoneRegion.named(id) : ZoneRegion.anyZone());
  }

  boolean mayEqual(SystemZone other) {
    return (!isFixed || !other.isFixed || offset == other.offset) && Model.anyBoolean();
  }

  public int getRawOffset() { return someOffset(); }
  public boolean useDaylightTime() { return !isFixed && Model.anyBoolean(); }
  public int hashCode() { return Model.anyInt(); }
  public String toString() { return Arithmetic.anyText(20); }

  public boolean inDaylightTime(Date date) {
    Date.plain(date);
    return useDaylightTime();
  }

  public boolean equals(Object other) {
    return other instanceof SystemZone it && (id != null && it.id != null ? id.equals(it.id) : mayEqual(it));
  }

  public void setRawOffset(int offset) { Model.open("changing a time zone is not modelled"); }

  public int getOffset(int era, int year, int month, int day, int weekday, int millis) {
    if (Model.anyBoolean()) throw Fail.argument();
    return someOffset();
  }
}
