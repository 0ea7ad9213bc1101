package model.jprecheck.clients;

import model.jprecheck.Any;
import model.jprecheck.Model;

/** The queries of {@code Charset} and {@code TimeZone}. */
public final class AnyNamed {
  private AnyNamed() {}

  public static String name(Object self) { return Any.string(); }
  public static String displayName(Object self) { return Any.string(); }
  public static boolean canEncode(Object self) { return Model.anyBoolean(); }
  public static int getRawOffset(Object self) { return Model.anyInt(); }
  public static int getDSTSavings(Object self) { return Model.anyInt(); }
  public static int getOffset(Object self, long time) { return Model.anyInt(); }
  public static boolean useDaylightTime(Object self) { return Model.anyBoolean(); }

  // A subclass need not set one.
  public static String getID(Object self) { return Any.stringOrNull(); }
}
