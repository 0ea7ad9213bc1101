package model.java.util;

import model.java.util.stream.*;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public final class Arrays {
  private Arrays() {}

  public static List asList(Object[] array) { return new ArrayView(array); }

  private static void checkRange(int length, int from, int to) {
    if (from > to) throw Fail.argument();
    if (from < 0 || to > length) throw Fail.arrayIndex();
  }

  //# for $type: boolean, byte, char, short, int, long, float, double, Object
  public static $type[] copyOf($type[] source, int length) {
    if (length < 0 && (source != null || Model.anyBoolean())) throw Fail.negativeSize();
    int available = source.length;
    $type[] copy = ($type[]) Model.newArrayLike(source, length);
    if (length <= available) Model.copy(source, 0, copy, 0, length);
    else Model.copy(source, 0, copy, 0, available);
    return copy;
  }

  public static $type[] copyOfRange($type[] source, int from, int to) {
    if (from > to || from < 0) throw badRange(source, from, to);
    int available = source.length;
    if (from > available) throw Fail.arrayIndex();
    int length = to - from;
    if (length < 0 || length > to) Model.halt();
    $type[] copy = ($type[]) Model.newArrayLike(source, length);
    if (to <= available) Model.copy(source, from, copy, 0, length);
    else Model.copy(source, from, copy, 0, available - from);
    return copy;
  }
  //# end

  /** The difference of the bounds may wrap, and JDKs differ in what they test first. */
  private static RuntimeException badRange(Object source, int from, int to) {
    if (source == null && Model.anyBoolean()) return Fail.nullPointer();
    if ((from > to) != (to - from < 0) && Model.anyBoolean()) Model.open("a range that overflows");
    return to - from < 0 ? Fail.argument() : Fail.arrayIndex();
  }

  //# for $type $Box:
  //#   boolean Boolean, byte Byte, char Character, short Short, int Integer, long Long
  //#   float Float, double Double
  public static void fill($type[] array, $type value) { Model.fill(array, 0, array.length, value); }

  public static void fill($type[] array, int from, int to, $type value) {
    checkRange(array.length, from, to);
    Model.fill(array, from, to, value);
  }

  public static boolean equals($type[] left, $type[] right) {
    if (left == right) return true;
    if (left == null || right == null || left.length != right.length) return false;
    for (int i = 0; i < left.length; i++) {
      if (!Primitives.same(left[i], Values.at(right, i))) return false;
    }
    return true;
  }

  public static int hashCode($type[] array) {
    if (array == null) return 0;
    int hash = 1;
    for ($type element : array) hash = 31 * hash + $Box.hashCode(element);
    return hash;
  }

  public static String toString($type[] array) {
    if (array == null) return "null";
    String text = "[";
    for (int i = 0; i < array.length; i++) {
      if (i > 0) text = Model.concat(text, ", ");
      text = Model.concat(text, String.valueOf(array[i]));
    }
    return Model.concat(text, "]");
  }
  //# end

  //# for $type: byte, char, short, int, long, float, double
  public static void sort($type[] array) { sort(array, 0, array.length); }

  public static void sort($type[] array, int from, int to) {
    checkRange(array.length, from, to);
    for (int next = from; next < to; next++) {
      $type element = Values.at(array, next);
      int place = next;
      for (; place > from; place--) {
        $type before = Values.at(array, place - 1);
        if (!Primitives.less(element, before)) break;
        Values.put(array, place, before);
      }
      Values.put(array, place, element);
    }
  }

  public static int binarySearch($type[] array, $type key) {
    return binarySearch(array, 0, array.length, key);
  }

  public static int binarySearch($type[] array, int from, int to, $type key) {
    checkRange(array.length, from, to);
    while (from < to) {
      int middle = middle(from, to);
      $type element = Values.at(array, middle);
      if (Primitives.less(element, key)) from = middle + 1;
      else if (Primitives.less(key, element)) to = middle;
      else return middle;
    }
    return -1 - from;
  }
  //# end

  private static int middle(int from, int to) {
    int middle = (from + to - 1) >>> 1;
    if (middle < from || middle >= to) Model.halt();
    return middle;
  }

  //# for $type $T: int Int, long Long, double Double
  public static $TStream stream($type[] array) { return stream(array, 0, array.length); }

  public static $TStream stream($type[] array, int from, int to) {
    if (from < 0 || from > to || to > array.length) throw badStreamRange(array);
    return $TPipeline.over(array, from, to);
  }
  //# end

  public static Stream stream(Object[] array) { return Pipeline.over(array, 0, array.length); }

  private static RuntimeException badStreamRange(Object array) {
    return array == null ? Fail.nullPointer() : Fail.arrayIndex();
  }

  //# for $type $Maker $make:
  //#   int java.util.function.IntUnaryOperator applyAsInt
  //#   long java.util.function.IntToLongFunction applyAsLong
  //#   double java.util.function.IntToDoubleFunction applyAsDouble
  //#   Object java.util.function.IntFunction<Object> apply
  public static void setAll($type[] array, $Maker maker) {
    Fail.ifNull(maker);
    for (int i = 0; i < array.length; i++) array[i] = maker.$make(i);
  }
  //# end

  public static Stream stream(Object[] array, int from, int to) {
    if (from < 0 || from > to || to > array.length) throw badStreamRange(array);
    return Pipeline.over(array, from, to);
  }

  public static java.util.Spliterator<Object> spliterator(Object[] array) { return Traversal.of(stream(array)); }

  public static Object[] copyOf(Object[] source, int length, Class<?> type) {
    if (length < 0) throw type == null ? Fail.nullPointer() : Fail.negativeSize();
    Object[] copy = newArray(source, type, length);
    Values.store(source, 0, copy, 0, Math.min(length, source.length));
    return copy;
  }

  public static Object[] copyOfRange(Object[] source, int from, int to, Class<?> type) {
    Object[] range = copyOfRange(source, from, to);
    return copyOf(range, range.length, type);
  }

  private static Object[] newArray(Object[] source, Class<?> type, int length) {
    if (type == Object[].class) return new Object[length];
    if (type == String[].class) return new String[length];
    Fail.ifNull(type);
    if (type != source.getClass()) Model.open("a copy into an array of this class is not modelled");
    return (Object[]) Model.newArrayLike(source, length);
  }

  //# for $type: boolean, byte, char, short, int, long, float, double, Object
  public static int mismatch($type[] left, $type[] right) {
    return mismatch(left, 0, left.length, right, 0, right.length);
  }

  public static int mismatch($type[] left, int from, int to, $type[] right, int start, int end) {
    checkRange(left.length, from, to);
    checkRange(right.length, start, end);
    int shorter = Math.min(to - from, end - start);
    for (int i = 0; i < shorter; i++) {
      if (!Primitives.same(Values.at(left, from + i), Values.at(right, start + i))) return i;
    }
    return to - from == end - start ? -1 : shorter;
  }

  public static boolean equals($type[] left, int from, int to, $type[] right, int start, int end) {
    checkRange(left.length, from, to);
    checkRange(right.length, start, end);
    return to - from == end - start && mismatch(left, from, to, right, start, end) < 0;
  }
  //# end

  //# for $type $Box $name:
  //#   boolean Boolean compare, byte Byte compare, char Character compare, short Short compare
  //#   int Integer compare, long Long compare, float Float compare, double Double compare
  //#   byte Byte compareUnsigned, short Short compareUnsigned, int Integer compareUnsigned, long Long compareUnsigned
  public static int $name($type[] left, $type[] right) {
    if (left == null || right == null) return left == right ? 0 : left == null ? -1 : 1;
    return $name(left, 0, left.length, right, 0, right.length);
  }

  public static int $name($type[] left, int from, int to, $type[] right, int start, int end) {
    int at = mismatch(left, from, to, right, start, end);
    if (at < 0 || at >= to - from || at >= end - start) return to - from - (end - start);
    return $Box.$name(Values.at(left, from + at), Values.at(right, start + at));
  }
  //# end

  public static int compare(Comparable[] left, Comparable[] right) {
    return compare(left, right, Comparator.nullsFirst(Comparator.naturalOrder()));
  }

  public static int compare(Object[] left, Object[] right, Comparator order) {
    Fail.ifNull(order);
    if (left == right) return 0;
    if (left == null || right == null) return left == null ? -1 : 1;
    for (int i = 0; i < left.length && i < right.length; i++) {
      int sign = left[i] == right[i] ? 0 : order.compare(left[i], right[i]);
      if (sign != 0) return sign;
    }
    return left.length - right.length;
  }

  public static int deepHashCode(Object[] array) {
    if (array == null) return 0;
    int hash = 1;
    for (Object row : array) hash = 31 * hash + rowHash(row);
    return hash;
  }

  private static int rowHash(Object row) {
    //# for $type: boolean, byte, char, short, int, long, float, double
    if (row instanceof $type[]) return hashCode(($type[]) row);
    //# end
    return row instanceof Object[] ? deepHashCode((Object[]) row) : Objects.hashCode(row);
  }

  public static void fill(Object[] array, Object value) { fill(array, 0, array.length, value); }

  public static void fill(Object[] array, int from, int to, Object value) {
    checkRange(array.length, from, to);
    if (from == to) return;
    // One store tests the value's class for all.
    Values.put(array, from, value);
    Model.fill(array, from, to, value);
  }

  public static void sort(Object[] array) { Sorting.sort(array, 0, array.length, null); }
  public static void sort(Object[] array, int from, int to) { sort(array, from, to, null); }
  public static void sort(Object[] array, Comparator order) { sort(array, 0, array.length, order); }
  public static int binarySearch(Object[] array, Object key) { return binarySearch(array, key, null); }

  public static void sort(Object[] array, int from, int to, Comparator order) {
    checkRange(array.length, from, to);
    Sorting.sort(array, from, to, order);
  }

  public static int binarySearch(Object[] array, Object key, Comparator order) {
    return binarySearch(array, 0, array.length, key, order);
  }

  public static int binarySearch(Object[] array, int from, int to, Object key) {
    return binarySearch(array, from, to, key, null);
  }

  public static int binarySearch(Object[] array, int from, int to, Object key, Comparator order) {
    checkRange(array.length, from, to);
    while (from < to) {
      int middle = middle(from, to);
      int sign = Sorting.compare(order, Model.get(array, middle), key);
      if (sign == 0) return middle;
      if (sign < 0) from = middle + 1;
      else to = middle;
    }
    return -1 - from;
  }

  public static boolean equals(Object[] left, Object[] right) {
    if (left == right) return true;
    if (left == null || right == null || left.length != right.length) return false;
    for (int i = 0; i < left.length; i++) {
      Object ours = left[i];
      Object theirs = Model.get(right, i);
      if (!Values.isPlain(ours) && ours == theirs && Model.jdkAtLeast(9)) continue;
      if (!Values.matches(ours, theirs)) return false;
    }
    return true;
  }

  public static int hashCode(Object[] array) {
    if (array == null) return 0;
    int hash = 1;
    for (Object element : array) hash = 31 * hash + Objects.hashCode(element);
    return hash;
  }

  public static String toString(Object[] array) { return text(array, false); }
  public static String deepToString(Object[] array) { return text(array, true); }

  public static boolean deepEquals(Object[] left, Object[] right) {
    if (left == right) return true;
    if (left == null || right == null || left.length != right.length) return false;
    for (int i = 0; i < left.length; i++) {
      if (!rowsEqual(left[i], Model.get(right, i))) return false;
    }
    return true;
  }

  static boolean rowsEqual(Object left, Object right) {
    //# for $type: boolean, byte, char, short, int, long, float, double
    if (left instanceof $type[] && right instanceof $type[]) return equals(($type[]) left, ($type[]) right);
    //# end
    if (left instanceof Object[] && right instanceof Object[]) {
      return deepEquals((Object[]) left, (Object[]) right);
    }
    return Values.same(left, right);
  }

  private static String text(Object[] array, boolean isDeep) {
    if (array == null) return "null";
    String text = "[";
    for (int i = 0; i < array.length; i++) {
      if (i > 0) text = Model.concat(text, ", ");
      text = Model.concat(text, isDeep ? rowText(array[i]) : Values.text(array[i]));
    }
    return Model.concat(text, "]");
  }

  private static String rowText(Object row) {
    //# for $type: boolean, byte, char, short, int, long, float, double
    if (row instanceof $type[]) return toString(($type[]) row);
    //# end
    if (!(row instanceof Object[])) return Values.text(row);
    for (Object element : (Object[]) row) {
      if (element != null && Model.isArray(element)) Model.open("deepToString of three dimensions");
    }
    return toString((Object[]) row);
  }

  /** The equality and the order of the boxes, without a detour for whole numbers. */
  private static final class Primitives {
    static boolean same(boolean left, boolean right) { return left == right; }
    static boolean same(Object left, Object right) { return Values.same(left, right); }

    //# for $type: int, long
    static boolean same($type left, $type right) { return left == right; }
    static boolean less($type left, $type right) { return left < right; }
    //# end

    static boolean same(double left, double right) { return Double.compare(left, right) == 0; }
    static boolean less(double left, double right) { return Double.compare(left, right) < 0; }
  }
}
