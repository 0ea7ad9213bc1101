package model.java.util.function;

import model.jprecheck.Fail;

public interface Function {
  Object apply(Object value);

  static Function identity() { return value -> value; }

  default Function compose(Function first) {
    Fail.ifNull(first);
    return value -> apply(first.apply(value));
  }

  default Function andThen(Function next) {
    Fail.ifNull(next);
    return value -> next.apply(apply(value));
  }
}
