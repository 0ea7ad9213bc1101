package model.java.time;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Arithmetic that keeps ranges tight, and branches little, since the search runs each undecided branch twice. */
public final class Arithmetic {
  private Arithmetic() {}

  // Both bounds are inclusive.
  public static long any(long low, long high) { return within(Model.anyLong(), low, high); }
  public static int any(int low, int high) { return within(Model.anyInt(), low, high); }

  /** States bounds that always hold, and that the analysis may have lost. */
  //# for $type: int, long
  public static $type within($type value, $type low, $type high) {
    if (value < low || value > high) Model.halt();
    return value;
  }

  //# end
  // The divisor and the factor are positive.
  public static long floorDiv(long value, long divisor) { return value / divisor + (value % divisor >> 63); }

  public static long floorMod(long value, long divisor) {
    return value >= 0 ? value % divisor : (value % divisor + divisor) % divisor;
  }

  public static long times(long value, long factor) {
    if (value > Long.MAX_VALUE / factor || value < Long.MIN_VALUE / factor) throw Fail.arithmetic();
    return value * factor;
  }

  /** Compares two pairs, by their first parts first. */
  public static int compare(long left, long leftRest, long right, long rightRest) {
    if (left != right) return left < right ? -1 : 1;
    return leftRest < rightRest ? -1 : leftRest > rightRest ? 1 : 0;
  }

  /** For a comparison of which the JDK promises only the sign. */
  public static int ofSign(int sign) {
    return sign < 0 ? any(Integer.MIN_VALUE, -1) : sign > 0 ? any(1, Integer.MAX_VALUE) : 0;
  }

  public static String anyText(int shortest, int longest) { return Model.anyString(any(shortest, longest)); }

  public static String anyText(int shortest) { return anyText(shortest, Integer.MAX_VALUE); }
}
