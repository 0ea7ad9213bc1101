package model.java.util;

import model.jprecheck.SharedIdentity;

/** The natural order, or its reverse. */
@SharedIdentity
final class NaturalOrder implements Comparator, java.io.Serializable {
  private final boolean isReversed;

  NaturalOrder(boolean isReversed) { this.isReversed = isReversed; }

  public Comparator reversed() { return new NaturalOrder(!isReversed); }

  public int compare(Object left, Object right) {
    return isReversed ? Sorting.compare(null, right, left) : Sorting.compare(null, left, right);
  }
}
