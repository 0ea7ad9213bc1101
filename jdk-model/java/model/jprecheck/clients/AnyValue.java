package model.jprecheck.clients;

import model.jprecheck.Model;

/** {@code Number}, {@code Comparable} and {@code Comparator}. */
public final class AnyValue {
  private AnyValue() {}

  //# for $type $any: byte anyInt, short anyInt, int anyInt, long anyLong, float anyDouble, double anyDouble
  public static $type $typeValue(Object self) { return ($type) Model.$any(); }
  //# end

  public static int compareTo(Object self, Object other) {
    if (other == null && Model.anyBoolean()) throw Client.nullPointer();
    Client.show(self, other);
    if (Model.anyBoolean()) throw Client.cast();
    return Model.anyInt();
  }

  public static int compare(Object self, Object left, Object right) {
    // The JDK's natural and reverse orders ask the values themselves.
    if (left instanceof Comparable && Model.anyBoolean()) ((Comparable<Object>) left).compareTo(right);
    else if (right instanceof Comparable && Model.anyBoolean()) ((Comparable<Object>) right).compareTo(left);
    return compareTo(self, Model.anyBoolean() ? left : right);
  }
}
