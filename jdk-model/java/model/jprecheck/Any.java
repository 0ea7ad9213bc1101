package model.jprecheck;

/** Values that a model leaves open. */
public final class Any {
  private Any() {}

  /** Both bounds are inclusive. A range of one value keeps the run exact. */
  public static int between(int low, int high) {
    if (low == high) return low;
    int value = Model.anyInt();
    if (value < low || value > high) Model.halt();
    return value;
  }

  public static int natural() { return between(0, Integer.MAX_VALUE); }

  // These two test nothing, so they add no ways for the search to try.
  public static int size() { return Model.anyInt() >>> 1; }
  public static String text() { return Model.anyString(size()); }

  public static String string() { return Model.anyString(natural()); }

  public static String nonEmptyString() { return Model.anyString(between(1, Integer.MAX_VALUE)); }

  public static String stringOrNull() { return Model.anyBoolean() ? null : string(); }

  //# for $type: byte, char
  public static void fill($type[] array, int from, int count) {
    for (int i = 0; i < count; i++) Values.put(array, from + i, ($type) Model.anyInt());
  }
  //# end
}
