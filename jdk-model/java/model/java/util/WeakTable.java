package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** The storage of a {@code WeakHashMap}. It keeps a key that the JDK may have dropped, until a lookup misses it. */
final class WeakTable extends HashTable {
  WeakTable() { super(true); }

  public int size() { return isDamaged() ? Model.anyInt() : Any.between(0, count); }
  public boolean printsQuietly() { return false; }

  int find(Object key) {
    Model.keysMayLeave(this);
    int place = Values.isPlain(key) || isOnlyItself(key) ? findPlain(key) : findLoosely(key, key.hashCode());
    // The caller's reference keeps that very object alive.
    if (place < 0 || key == null || isDamaged() || cell(place) == key || Model.anyBoolean()) return place;
    delete(place);
    return -1 - count;
  }

  /** An iterator removes by looking its key up again. */
  void deleteVisited(int index) {
    Object key = cell(index);
    if (Values.isPlain(key) || isOnlyItself(key)) delete(index);
    else findSomehow(key);
  }

  int findToStore(Object key) { return find(key); }
  boolean failsFast() { return false; }
  boolean replacesEntries() { return false; }
}
