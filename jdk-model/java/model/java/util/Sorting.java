package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** Sorting of objects, with the comparisons that the JDK may make. */
public final class Sorting {
  /** From this length on the JDK merges runs, and may notice an inconsistent order. */
  private static final int MERGES_FROM = 32;

  private Sorting() {}

  /** A null order is the natural one. */
  @SuppressWarnings("unchecked")
  public static int compare(Comparator order, Object left, Object right) {
    return order == null ? ((Comparable<Object>) left).compareTo(right) : order.compare(left, right);
  }

  /** Whether comparing this element is consistent and runs no program code. */
  static boolean isPlain(Comparator order, Object element) {
    return (order == null || order instanceof NaturalOrder) && Values.isPlain(element);
  }

  public static void sort(Object[] array, int from, int to, Comparator order) {
    if (to - from < 2) return;
    if (to - from >= MERGES_FROM && !arePlain(array, from, to, order)) {
      mergeSomehow(array, from, to, order);
      return;
    }
    // Binary insertion after the leading run: Tim Peters, "listsort.txt".
    for (int next = leadingRun(array, from, to, order); next < to; next++) {
      Object element = Model.get(array, next);
      int low = from;
      int high = next;
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (middle < low || middle >= high) Model.halt();
        if (compare(order, element, Model.get(array, middle)) < 0) high = middle;
        else low = middle + 1;
      }
      if (low < next) Model.copy(array, low, array, low + 1, next - low);
      Model.set(array, low, element);
    }
  }

  private static boolean arePlain(Object[] array, int from, int to, Comparator order) {
    Object first = Model.get(array, from);
    for (int i = from; i < to; i++) {
      Object element = Model.get(array, i);
      if (element == null || !isPlain(order, element)) return false;
      if (!(element instanceof Enum) && element.getClass() != first.getClass()) return false;
    }
    return true;
  }

  /** Makes the run at the start ascending, and returns its end. */
  private static int leadingRun(Object[] array, int from, int to, Comparator order) {
    boolean descends = descendsAt(array, from + 1, order);
    int end = from + 2;
    while (end < to && descendsAt(array, end, order) == descends) end++;
    if (descends) {
      for (int low = from, high = end - 1; low < high; low++, high--) swap(array, low, high);
    }
    return end;
  }

  private static boolean descendsAt(Object[] array, int index, Comparator order) {
    return compare(order, Model.get(array, index), Model.get(array, index - 1)) < 0;
  }

  /** Any comparisons and any moves. While it merges, the JDK's array holds some elements twice. */
  private static void mergeSomehow(Object[] array, int from, int to, Comparator order) {
    Object[] elements = Model.cells();
    int last = to - from - 1;
    Model.copy(array, from, elements, 0, last + 1);
    if (SortProbe.follows(order) && Model.anyBoolean()) {
      SortProbe probe = new SortProbe();
      Object element = anyOf(elements, last);
      stir(array, from, elements, last, order);
      probe.watch(order, element, anyOf(elements, last));
      stir(array, from, elements, last, order);
      if (!probe.isBroken) {
        probe.watch(order, element, anyOf(elements, last));
        stir(array, from, elements, last, order);
      }
      throw Fail.argument();
    }
    compare(order, anyOf(elements, last), anyOf(elements, last));
    stir(array, from, elements, last, order);
    if (!SortProbe.follows(order) && Model.anyBoolean()) throw Fail.argument();
  }

  private static void stir(Object[] array, int from, Object[] elements, int last, Comparator order) {
    while (Model.anyBoolean()) {
      if (Model.anyBoolean()) compare(order, anyOf(elements, last), anyOf(elements, last));
      else Model.set(array, from + Any.between(0, last), anyOf(elements, last));
    }
  }

  private static Object anyOf(Object[] elements, int last) {
    return Model.get(elements, Any.between(0, last));
  }

  static void swap(Object[] array, int left, int right) {
    Object moved = Model.get(array, left);
    Model.set(array, left, Model.get(array, right));
    Model.set(array, right, moved);
  }
}
