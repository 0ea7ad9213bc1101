package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.clients.Client;

/** An iterator over a collection or a map of a library's client. */
public final class ClientWalk implements java.util.Iterator<Object> {
  public static final boolean ELEMENTS = false, ENTRIES = true;

  private final Object source;
  private final boolean givesEntries;
  private boolean computes;
  private int version;
  private int left;
  private boolean canRemove;

  public ClientWalk(Object source, boolean givesEntries) {
    this.source = source;
    this.givesEntries = givesEntries;
    version = Client.recall(source, Client.VERSION);
    left = Client.size(source);
  }

  /** For a source that has no size, and that may run any code for an element. */
  public static ClientWalk computing(Object source) {
    ClientWalk walk = new ClientWalk(source, ELEMENTS);
    walk.computes = true;
    walk.left = Any.natural();
    return walk;
  }

  public boolean hasNext() {
    if (Client.recall(source, Client.VERSION) != version) {
      if (Model.anyBoolean()) throw Client.modified();
      left = Any.natural();
    }
    return left > 0;
  }

  public Object next() {
    if (!hasNext()) throw Client.noElement();
    left--;
    canRemove = true;
    if (computes) {
      Client.run(null, null);
      version = Client.recall(source, Client.VERSION);
    }
    return givesEntries ? new ClientEntry(source) : Client.element(source);
  }

  public void remove() {
    hasNext();
    if (!canRemove && Model.anyBoolean()) throw Client.state();
    Client.change(source, null, null);
    canRemove = false;
    version = Client.recall(source, Client.VERSION);
  }
}
