package model.java.util.function;

import model.jprecheck.Fail;

public interface BiFunction {
  Object apply(Object left, Object right);

  default BiFunction andThen(Function next) {
    Fail.ifNull(next);
    return (left, right) -> next.apply(apply(left, right));
  }
}
