package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Values;

/**
 * The hash tables that refuse null: Hashtable, Set.of and Map.of. Each probes in
 * its own way, which only plain keys cannot tell. Any other key damages the table.
 */
final class StrictTable extends HashTable {
  boolean frozen;

  StrictTable(boolean isMap) { super(isMap); }

  int find(Object key) {
    Fail.ifNull(key);
    return Values.isPlain(key) ? findPlain(key) : findSomehow(key);
  }

  int findToStore(Object key) { return find(key); }

  void admitValue(Object value) { Fail.ifNull(value); }
  boolean refusesNull() { return true; }
  boolean failsFast() { return false; }
  boolean replacesEntries() { return false; }
  boolean guardsCallbacks() { return false; }

  void beforeWrite() {
    if (frozen) throw Fail.unsupported();
  }

  java.util.Enumeration<Object> enumerateKeys() { return new Enumerator(iterator()); }

  java.util.Enumeration<Object> enumerateValues() {
    return new Enumerator(new TableCursor(this, false));
  }
}
