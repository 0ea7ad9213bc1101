package model.java.lang;

import java.util.Iterator;
import java.util.function.Consumer;
import model.jprecheck.Fail;

public interface Iterable {
  Iterator<Object> iterator();

  default void forEach(Consumer<Object> action) {
    Fail.ifNull(action);
    for (Iterator<Object> all = iterator(); all.hasNext(); ) action.accept(all.next());
  }
}
