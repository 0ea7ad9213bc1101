package model.java.util;

import java.util.function.Supplier;
import model.jprecheck.Fail;
import model.jprecheck.Values;

public final class Objects {
  private Objects() {}

  public static boolean isNull(Object value) { return value == null; }
  public static boolean nonNull(Object value) { return value != null; }
  public static boolean equals(Object left, Object right) { return Values.same(left, right); }
  public static boolean deepEquals(Object left, Object right) { return Arrays.rowsEqual(left, right); }
  public static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }
  public static int hash(Object[] values) { return java.util.Arrays.hashCode(values); }
  public static String toString(Object value) { return toString(value, "null"); }

  public static String toString(Object value, String fallback) {
    return value == null ? fallback : value.toString();
  }

  public static int compare(Object left, Object right, java.util.Comparator<Object> order) {
    return left == right ? 0 : order.compare(left, right);
  }

  public static Object requireNonNull(Object value) {
    if (value == null) throw new NullPointerException();
    return value;
  }

  public static Object requireNonNull(Object value, String message) {
    if (value == null) throw new NullPointerException(message);
    return value;
  }

  public static Object requireNonNull(Object value, Supplier<String> message) {
    if (value != null) return value;
    Fail.ifNull(message);
    throw new NullPointerException(message.get());
  }

  public static Object requireNonNullElse(Object value, Object fallback) {
    if (value != null) return value;
    Fail.ifNull(fallback);
    return fallback;
  }

  public static Object requireNonNullElseGet(Object value, Supplier<Object> fallback) {
    return value != null ? value : requireNonNullElse(null, fallback.get());
  }

  //# for $type: int, long
  public static $type checkIndex($type index, $type length) {
    if (index < 0 || index >= length) throw Fail.index();
    return index;
  }

  public static $type checkFromToIndex($type from, $type to, $type length) {
    if (from < 0 || from > to || to > length) throw Fail.index();
    return from;
  }

  public static $type checkFromIndexSize($type from, $type size, $type length) {
    if (from < 0 || size < 0 || length < 0 || from > length - size) throw Fail.index();
    return from;
  }
  //# end
}
