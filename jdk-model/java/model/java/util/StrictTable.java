package model.java.util;

import java.util.function.BiFunction;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Values;

/**
 * The hash tables that refuse null: Hashtable, ConcurrentHashMap, Set.of and Map.of. Each probes in its own
 * way, which only keys with methods of their own can tell.
 */
final class StrictTable extends HashTable {
  boolean frozen;
  boolean mayNotHash;

  boolean isConcurrent;
  boolean isOfProperties;
  private boolean hasOwnKeys;
  /** Set while a function computes a value. */
  private boolean updating;

  StrictTable(boolean isMap) { super(isMap); }

  int find(Object key) {
    Fail.ifNull(key);
    if (isDamaged() || !hasOwnKeys && isSilent(key)) return findPlain(key);
    // Set.of and Map.of do without hashes while they are small.
    return findLoosely(key, Values.isPlain(key) || mayNotHash && Model.anyBoolean() ? 0 : key.hashCode());
  }

  private static boolean isSilent(Object key) { return Values.isPlain(key) || isOnlyItself(key); }

  void insert(int index, Object key, Object value) {
    if (!isSilent(key)) hasOwnKeys = true;
    super.insert(index, key, value);
  }

  /** ConcurrentHashMap looks the key up again, and may miss it. */
  void deleteVisited(int index) {
    if (isConcurrent && hasOwnKeys) findSomehow(cell(index));
    else delete(index);
  }

  public void clear() {
    if (isOfProperties && Threads.isContested(this)) Model.open("another thread may see these properties half cleared");
    super.clear();
  }

  int findToDelete(Object key, int place) { return lookAgain(key, place); }
  boolean isConcurrent() { return isConcurrent; }
  boolean hasSpecialViews() { return !isConcurrent; }
  boolean mayAcceptNullToMerge() { return !isConcurrent; }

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
    if (isDamaged() || hasOwnKeys || !Values.isPlain(key)) Values.text(Model.anyBoolean() ? key : someElement());
    return Fail.argument();
  }

  java.util.Enumeration<Object> enumerateKeys() { return new Enumerator(iterator()); }

  java.util.Enumeration<Object> enumerateValues() {
    return new Enumerator(new TableCursor(this, false));
  }
}
