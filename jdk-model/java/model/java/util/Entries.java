package model.java.util;

import model.jprecheck.Model;
import model.jprecheck.Values;

/** What {@code Map.Entry} specifies for every entry. */
final class Entries {
  private Entries() {}

  static boolean areEqual(Map.Entry entry, Object other) {
    if (!(other instanceof Map.Entry)) return false;
    return isSame(entry.getKey(), ((Map.Entry) other).getKey())
        && isSame(entry.getValue(), ((Map.Entry) other).getValue());
  }

  /** The JDK's maps differ in which side they ask, and in whether identity is enough. */
  static boolean isSame(Object left, Object right) {
    if (Values.isPlain(left) && Values.isPlain(right)) return Values.same(left, right);
    if (left == right && Model.anyBoolean()) return true;
    return Model.anyBoolean() ? Values.matches(left, right) : Values.matches(right, left);
  }

  static int hash(Object key, Object value) { return Objects.hashCode(key) ^ Objects.hashCode(value); }

  static String text(Object key, Object value) {
    return Model.concat(Model.concat(Values.text(key), "="), Values.text(value));
  }

  /** As the default methods of {@code Map} test for a pair. */
  static boolean has(Map map, Object key, Object value) {
    Object present = map.get(key);
    return Values.same(present, value) && (present != null || map.containsKey(key));
  }
}
