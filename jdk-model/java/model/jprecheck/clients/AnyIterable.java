package model.jprecheck.clients;

import java.util.Iterator;
import java.util.function.Consumer;
import model.java.util.ClientWalk;

/** An {@code Iterable} that need not be a collection: it may compute its elements, and give them only once. */
public final class AnyIterable {
  private AnyIterable() {}

  public static Iterator iterator(Object self) { return ClientWalk.computing(self); }

  public static void forEach(Object self, Consumer<Object> action) {
    Client.ifNull(action);
    for (Iterator all = iterator(self); all.hasNext(); ) action.accept(all.next());
  }
}
