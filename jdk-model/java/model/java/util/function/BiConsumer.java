package model.java.util.function;

import model.jprecheck.Fail;

public interface BiConsumer {
  void accept(Object left, Object right);

  default BiConsumer andThen(BiConsumer next) {
    Fail.ifNull(next);
    return (left, right) -> {
      accept(left, right);
      next.accept(left, right);
    };
  }
}
