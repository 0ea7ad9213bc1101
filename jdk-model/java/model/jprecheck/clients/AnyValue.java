package model.jprecheck.clients;

import model.jprecheck.Model;

/** {@code Number}, {@code Comparable} and {@code Comparator}. */
public final class AnyValue {
  private AnyValue() {}

  //# for $type $any: byte anyInt, short anyInt, int anyInt, long anyLong, float anyDouble, double anyDouble
  public static $type $typeValue(Object self) { return ($type) Model.$any(); }
  //# end

  public static int compareTo(Object self, Object other) { return compare(null, self, other); }

  public static int compare(Object self, Object left, Object right) {
    if ((left == null || right == null) && Model.anyBoolean()) throw Client.nullPointer();
    if (Model.anyBoolean()) throw Client.cast();
    return Model.anyInt();
  }
}
