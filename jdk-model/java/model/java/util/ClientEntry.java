package model.java.util;

import model.jprecheck.Model;

/** An entry of a map of a library's client. */
final class ClientEntry implements Map.Entry {
  private final Object key;
  private final Object value;

  ClientEntry(Object key, Object value) {
    this.key = key;
    this.value = value;
  }

  public Object getKey() { return key; }
  public Object getValue() { return value; }
  public int hashCode() { return Entries.hash(key, value); }
  public String toString() { return Entries.text(key, value); }
  public boolean equals(Object other) { return Entries.areEqual(this, other); }

  public Object setValue(Object replacement) {
    Model.open("an entry of a map of the client is changed");
    return value;
  }
}
