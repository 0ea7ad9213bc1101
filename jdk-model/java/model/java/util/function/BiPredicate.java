package model.java.util.function;

import model.jprecheck.Fail;

public interface BiPredicate {
  boolean test(Object left, Object right);

  default BiPredicate negate() { return (left, right) -> !test(left, right); }

  default BiPredicate and(BiPredicate other) {
    Fail.ifNull(other);
    return (left, right) -> test(left, right) && other.test(left, right);
  }

  default BiPredicate or(BiPredicate other) {
    Fail.ifNull(other);
    return (left, right) -> test(left, right) || other.test(left, right);
  }
}
