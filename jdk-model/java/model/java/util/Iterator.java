package model.java.util;

import java.util.function.Consumer;
import model.jprecheck.Fail;

public interface Iterator {
  boolean hasNext();
  Object next();

  default void remove() { throw Fail.unsupported(); }

  default void forEachRemaining(Consumer<Object> action) {
    Fail.ifNull(action);
    while (hasNext()) action.accept(next());
  }
}
