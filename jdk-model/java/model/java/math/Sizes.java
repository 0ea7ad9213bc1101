package model.java.math;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/**
 * Bounds on big numbers, by which a proof shows that they do not overflow. A number of size n is
 * less than twice 10^n. The factor of two leaves room for the additions that {@link #ofSum} ignores.
 */
final class Sizes {
  private Sizes() {}

  /** Of any {@code long}. */
  static final long LONG = 19;

  /** No JDK refuses a number of this size. */
  static final long AMPLE = 600_000_000;

  /** No JDK holds a number above this size. */
  static final long GREATEST = 646_456_993;

  /** It takes over 2^64 additions to double a number by adding others that are 20 digits shorter. */
  static long ofSum(long left, long right) {
    long greater = Math.max(left, right);
    long carried = Math.min(left, right) + 20;
    if (greater < carried) return carried;
    Model.assumes("big_sums");
    return greater;
  }

  /** The size of a result, if the JDK does not refuse it. */
  static long checked(long size) {
    if (size <= AMPLE) return size;
    mayOverflow();
    return GREATEST;
  }

  static void mayOverflow() {
    if (Model.anyBoolean()) throw Fail.arithmetic();
  }
}
