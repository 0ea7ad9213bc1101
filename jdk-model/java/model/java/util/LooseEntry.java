package model.java.util;

import model.jprecheck.Fail;

/** An entry of a {@code ConcurrentHashMap} that threads share: a copy that writes through. */
final class LooseEntry implements Map.Entry {
  private final Map map;
  private final Object key;
  private Object value;

  LooseEntry(Map map, Object key, Object value) {
    this.map = map;
    this.key = key;
    this.value = value;
  }

  public Object getKey() { return key; }
  public Object getValue() { return value; }
  public int hashCode() { return Entries.hash(key, value); }
  public String toString() { return Entries.text(key, value); }
  public boolean equals(Object other) { return Entries.areEqual(this, other); }

  public Object setValue(Object replacement) {
    Fail.ifNull(replacement);
    Object before = value;
    value = replacement;
    map.put(key, replacement);
    return before;
  }
}
