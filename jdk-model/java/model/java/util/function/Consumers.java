//# for $Self $type: Consumer Object, IntConsumer int, LongConsumer long, DoubleConsumer double
package model.java.util.function;

import model.jprecheck.Fail;

public interface $Self {
  void accept($type value);

  default $Self andThen($Self next) {
    Fail.ifNull(next);
    return value -> {
      accept(value);
      next.accept(value);
    };
  }
}
