//# for $T $type: Int int, Long long, Double double
package model.java.util.function;

import model.jprecheck.Fail;

public interface $TUnaryOperator {
  $type applyAs$T($type value);

  static $TUnaryOperator identity() { return value -> value; }

  default $TUnaryOperator compose($TUnaryOperator first) {
    Fail.ifNull(first);
    return value -> applyAs$T(first.applyAs$T(value));
  }

  default $TUnaryOperator andThen($TUnaryOperator next) {
    Fail.ifNull(next);
    return value -> next.applyAs$T(applyAs$T(value));
  }
}
