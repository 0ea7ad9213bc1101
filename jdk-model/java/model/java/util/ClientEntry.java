package model.java.util;

import model.jprecheck.Model;
import model.jprecheck.clients.Client;

/** An entry of a map of a library's client. */
final class ClientEntry implements Map.Entry {
  private final Object map;
  private final int version;
  private final Object key;
  private final Object value;

  ClientEntry(Object map) {
    this.map = map;
    version = Client.recall(map, Client.VERSION);
    key = Client.element(map);
    value = Client.element(map);
  }

  /** Only some maps refuse the use of an entry that they no longer have. */
  private boolean hasChanged() {
    if (Client.recall(map, Client.VERSION) == version) return false;
    if (Model.anyBoolean() && !(map instanceof java.util.HashMap)) throw Client.state();
    return true;
  }

  public Object getKey() { return hasChanged() ? Client.element(map) : key; }
  public Object getValue() { return hasChanged() ? Client.element(map) : value; }
  public int hashCode() { return Entries.hash(getKey(), getValue()); }
  public String toString() { return Entries.text(getKey(), getValue()); }
  public boolean equals(Object other) { return Entries.areEqual(this, other); }

  public Object setValue(Object replacement) {
    Model.open("an entry of a map of the client is changed");
    return value;
  }
}
