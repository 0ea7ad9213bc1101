package model.java.util;

import model.jprecheck.Fail;

final class NullsOrder extends SerialOrder {
  private final int nullSign;
  private final Comparator rest;

  NullsOrder(int nullSign, Comparator rest) {
    this.nullSign = nullSign;
    this.rest = rest;
  }

  public int compare(Object left, Object right) {
    if (left == null) return right == null ? 0 : nullSign;
    if (right == null) return -nullSign;
    return rest == null ? 0 : rest.compare(left, right);
  }

  int compare(Object left, Object right, SortProbe probe, int path) {
    probe.see(left == null, right == null, SortProbe.below(path, 0));
    if (left == null || right == null || rest == null) return compare(left, right);
    return SortProbe.probed(rest).compare(left, right, probe, probe.further(path));
  }

  public Comparator reversed() {
    return new NullsOrder(-nullSign, rest == null ? null : rest.reversed());
  }

  public Comparator thenComparing(Comparator next) {
    Fail.ifNull(next);
    return new NullsOrder(nullSign, rest == null ? next : rest.thenComparing(next));
  }
}
