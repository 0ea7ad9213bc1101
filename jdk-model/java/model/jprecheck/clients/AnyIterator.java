package model.jprecheck.clients;

import model.jprecheck.Model;

/** {@code Iterator} and {@code Enumeration}. Its collection may have changed before the library got it. */
public final class AnyIterator {
  private AnyIterator() {}

  public static boolean hasNext(Object self) {
    // Only some iterators notice a change here.
    if (Model.anyBoolean()) checkFresh(self);
    return Client.recall(self, Client.LEFT) > 0;
  }

  public static Object next(Object self) {
    checkFresh(self);
    if (Client.recall(self, Client.LEFT) == 0) throw Client.noElement();
    // It may compute its elements, as that of a stream does.
    Client.run(null, null);
    Client.note(self, Client.STALE, 0);
    return Client.element(self);
  }

  public static void remove(Object self) {
    checkFresh(self);
    if (Model.anyBoolean()) throw Client.state();
    Client.change(self, null, null);
    Client.note(self, Client.STALE, 0);
  }

  public static boolean hasMoreElements(Object self) { return hasNext(self); }
  public static Object nextElement(Object self) { return next(self); }

  private static void checkFresh(Object self) {
    if (Client.recall(self, Client.STALE) != 0 && Model.anyBoolean()) throw Client.modified();
  }
}
