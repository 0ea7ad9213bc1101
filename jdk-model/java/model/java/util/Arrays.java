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
    int from = 0;
    int to = array.length;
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

  private static boolean rowsEqual(Object left, Object right) {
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

    //# for $type: int, long
    static boolean same($type left, $type right) { return left == right; }
    static boolean less($type left, $type right) { return left < right; }
    //# end

    static boolean same(double left, double right) { return Double.compare(left, right) == 0; }
    static boolean less(double left, double right) { return Double.compare(left, right) < 0; }
  }
}
