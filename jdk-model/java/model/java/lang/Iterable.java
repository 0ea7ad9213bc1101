package model.java.lang;

import java.util.Iterator;
import java.util.function.Consumer;
import model.jprecheck.Fail;

public interface Iterable {
  Iterator<Object> iterator();

  default java.util.Spliterator<Object> spliterator() {
    return model.java.util.Spliterators.spliteratorUnknownSize((model.java.util.Iterator) iterator(), 0);
  }

  default void forEach(Consumer<Object> action) {
    Fail.ifNull(action);
    for (Iterator<Object> all = iterator(); all.hasNext(); ) action.accept(all.next());
  }
}
