package model.jprecheck;

import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import model.java.time.Parts;
import model.java.util.AbstractCollection;
import model.java.util.AbstractMap;

/** What models ask about the objects that a program hands them. */
public final class Values {
  private Values() {}

  /** A string, a box, a date or a time: immutable, and none of its methods runs program code. */
  public static boolean isValue(Object value) {
    return value instanceof String
        || value instanceof Integer
        || value instanceof Character
        || value instanceof Long
        || value instanceof Double
        || value instanceof Boolean
        || value instanceof Float
        || value instanceof Short
        || value instanceof Byte
        || (value instanceof TemporalAccessor || value instanceof TemporalAmount) && Parts.isValue(value);
  }

  /** Its equals, hashCode and compareTo agree with each other and run no program code. */
  public static boolean isPlain(Object value) {
    return value == null || isValue(value) || value instanceof Enum;
  }

  /** {@code equals} with null allowed and no shortcut for identical objects. */
  public static boolean matches(Object wanted, Object element) {
    return wanted == null ? element == null : wanted.equals(element);
  }

  /** As {@code Objects.equals}, which does not ask an object whether it equals itself. */
  public static boolean same(Object left, Object right) {
    if (left == null) return right == null;
    // Comparing boxes by identity has no certain answer, and for them it changes nothing.
    if (isValue(left)) return left.equals(right);
    return left == right || left.equals(right);
  }

  /** A JDK character sequence that {@code toString} reads without effect. */
  public static boolean isText(CharSequence text) {
    Fail.ifNull(text);
    if (text instanceof StringBuffer && Threads.isContested(text) && !Threads.holds(text)) {
      Model.open("the JDK reads a StringBuffer in several steps, and another thread may change it between them");
    }
    return text instanceof String || text instanceof StringBuilder || text instanceof StringBuffer;
  }

  /** Copies between two arrays; an element that does not fit the target throws. */
  public static void store(Object[] source, int from, Object[] target, int at, int count) {
    for (int i = 0; i < count; i++) put(target, at + i, Model.get(source, from + i));
  }

  // Array accesses at an index that the caller has checked as part of a range.
  //# for $type: boolean, byte, char, short, int, long, float, double, Object
  public static $type at($type[] array, int index) {
    if (index < 0 || index >= array.length) Model.halt();
    return array[index];
  }

  public static void put($type[] array, int index, $type value) {
    if (index < 0 || index >= array.length) Model.halt();
    array[index] = value;
  }
  //# end

  /** What string concatenation makes of a value. */
  public static String text(Object value) {
    if (value == null) return "null";
    String text = value.toString();
    return text == null ? "null" : text;
  }

  /** Whether {@code toString} surely returns a string and has no effect, so printing can skip it. */
  public static boolean printsQuietly(Object value) {
    if (value == null || isValue(value)) return true;
    if (value instanceof AbstractCollection) return ((AbstractCollection) value).printsQuietly();
    return value instanceof AbstractMap && ((AbstractMap) value).printsQuietly();
  }
}
