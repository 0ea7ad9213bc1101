package model.java.util;

import model.jprecheck.Model;
import model.jprecheck.Values;

/**
 * Finds out whether a sort may notice that its order is inconsistent. An order that the JDK builds from keys is
 * consistent if the keys are plain, and each element shows the same keys in every comparison. So the probe notes
 * one key of one element, and looks at it again in a later comparison. The <i>path</i> of a key tells which part of
 * the order asks for it.
 */
final class SortProbe {
  boolean isBroken;
  private boolean isOnLeft;
  private boolean looksAgain;
  private boolean isSettled;
  private int notedPath;
  private Object noted;

  static boolean follows(Comparator order) {
    while (order instanceof ReversedOrder) order = ((ReversedOrder) order).forward;
    return order instanceof SerialOrder;
  }

  /** Makes one comparison of the element, which is the first or the second that the probe watches. */
  void watch(Comparator order, Object element, Object other) {
    isOnLeft = Model.anyBoolean();
    if (isOnLeft) probed(order).compare(element, other, this, 1);
    else probed(order).compare(other, element, this, 1);
    if (!isBroken && looksAgain) Model.halt();
    looksAgain = true;
    isOnLeft = false;
    isSettled = false;
  }

  /** The order as one that shows its keys. Each kind has its own method, since a recursion would lose facts. */
  static SerialOrder probed(Comparator order) {
    if (order instanceof SerialOrder) return (SerialOrder) order;
    return new SerialOrder() {
      public int compare(Object left, Object right) { return order.compare(left, right); }

      int compare(Object left, Object right, SortProbe probe, int path) {
        return probe.compareKeys(order, left, right, path);
      }
    };
  }

  int compareKeys(Comparator order, Object left, Object right, int path) {
    if (Sorting.isPlain(order, isOnLeft ? left : right)) see(left, right, path);
    else isBroken = true;
    return Sorting.compare(order, left, right);
  }

  void changeSides() { isOnLeft = !isOnLeft; }

  void see(Object left, Object right, int path) {
    Object key = isOnLeft ? left : right;
    if (looksAgain) {
      if (path == notedPath && !isSame(key, noted)) isBroken = true;
    } else if (!isSettled) {
      notedPath = path;
      noted = key;
    }
  }

  /** Comes before an order asks for a further key, which the probe may note in place of the last. */
  int further(int path) {
    if (!looksAgain && Model.anyBoolean()) isSettled = true;
    return below(path, 1);
  }

  /** Two parts of an order may get one path, which only makes the probe see a change. */
  static int below(int path, int part) { return 2 * path + part; }

  private static boolean isSame(Object key, Object other) {
    if (!(key instanceof Double && other instanceof Double)) return Values.same(key, other);
    double left = (Double) key;
    double right = (Double) other;
    return left == right ? left != 0 || 1 / left == 1 / right : left != left && right != right;
  }
}
