package model.java.util;

import model.jprecheck.Fail;

final class NullsOrder implements Comparator, java.io.Serializable {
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

  public Comparator reversed() {
    return new NullsOrder(-nullSign, rest == null ? null : rest.reversed());
  }

  public Comparator thenComparing(Comparator next) {
    Fail.ifNull(next);
    return new NullsOrder(nullSign, rest == null ? next : rest.thenComparing(next));
  }
}
