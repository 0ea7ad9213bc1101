package model.java.util;

import model.jprecheck.Fail;

/** How the default methods of {@code Map} use an entry: one that was removed counts as a change of the map. */
final class LiveEntry {
  private LiveEntry() {}

  //# for $get: getKey, getValue
  static Object $get(Map.Entry entry) {
    try {
      return entry.$get();
    } catch (IllegalStateException removed) {
      throw Fail.wrapping(Fail.modified());
    }
  }
  //# end

  static void setValue(Map.Entry entry, Object value) {
    try {
      entry.setValue(value);
    } catch (IllegalStateException removed) {
      throw Fail.wrapping(Fail.modified());
    }
  }
}
