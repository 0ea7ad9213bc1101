package model.java.util;

final class ReversedOrder extends SerialOrder {
  final Comparator forward;

  ReversedOrder(Comparator forward) { this.forward = forward; }

  public int compare(Object left, Object right) { return forward.compare(right, left); }
  public Comparator reversed() { return forward; }
  public int hashCode() { return forward.hashCode() ^ Integer.MIN_VALUE; }

  public boolean equals(Object other) {
    return other == this
        || other instanceof ReversedOrder && forward.equals(((ReversedOrder) other).forward);
  }

  int compare(Object left, Object right, SortProbe probe, int path) {
    probe.changeSides();
    int sign = SortProbe.probed(forward).compare(right, left, probe, path);
    probe.changeSides();
    return sign;
  }
}
