package model.java.util;

import java.util.function.BiFunction;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/**
 * The hash tables that refuse null: Hashtable, Set.of and Map.of. Each probes in
 * its own way, which only plain keys cannot tell. Any other key damages the table.
 */
final class StrictTable extends HashTable {
  boolean frozen;

  /** Set while a function computes a value. */
  private boolean updating;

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
    // ConcurrentHashMap, and Properties with it, refuses a "recursive update" of the bucket that it holds.
    if (updating && Model.anyBoolean()) throw Fail.state();
  }

  Object callToUpdate(BiFunction<Object, Object, Object> function, Object left, Object right) {
    boolean wasUpdating = updating;
    updating = true;
    try {
      return function.apply(left, right);
    } finally {
      updating = wasUpdating;
    }
  }

  /** What {@code Set.of} and {@code Map.of} throw. The message describes one of the equal keys. */
  RuntimeException duplicate(Object key) {
    if (isDamaged()) Values.text(Model.anyBoolean() ? key : someElement());
    return Fail.argument();
  }

  java.util.Enumeration<Object> enumerateKeys() { return new Enumerator(iterator()); }

  java.util.Enumeration<Object> enumerateValues() {
    return new Enumerator(new TableCursor(this, false));
  }
}
