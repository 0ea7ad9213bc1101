package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** A hash table in the order of insertion or of access. */
final class LinkedTable extends HashTable {
  boolean followsAccess;

  /** The map, if it may override {@code removeEldestEntry}. */
  LinkedHashMap evictor;

  LinkedTable(boolean isMap) {
    super(isMap);
    // Growth keeps the order. It only replaces the nodes of trees, which take 64 buckets.
    room = 48;
  }

  Object visit(int index) { return met(index); }
  boolean isWalkedLoosely() { return false; }

  void accessed(int index) {
    if (followsAccess) moveLast(index);
  }

  void moveFirst(int index) {
    if (index <= 0) return;
    noteChange();
    reordered = true;
    for (int i = index; i > 0; i--) swap(i, i - 1);
  }

  /** The index of the first or the last key, or -1. */
  int end(boolean isFirst) {
    if (subclassed) Fail.inherited();
    if (isDamaged()) Fail.reentered();
    return isFirst && count > 0 ? 0 : count - 1;
  }

  /** Stores a pair at one end, and returns the value that it replaces. */
  Object putAt(boolean isFirst, Object key, Object value) {
    end(isFirst);
    int place = findToStore(key);
    end(isFirst);
    Object before = null;
    if (place < 0) {
      place = count;
      insert(place, key, value);
    } else if (values != null) {
      before = value(place);
      overwrite(place, value);
    }
    if (isFirst) moveFirst(place);
    else moveLast(place);
    return before;
  }

  void moveLast(int index) {
    if (index >= count - 1) return;
    noteChange();
    reordered = true;
    for (int i = index; i < count - 1; i++) swap(i, i + 1);
  }

  void insert(int index, Object key, Object value) {
    super.insert(index, key, value);
    if (evictor == null) return;
    if (isDamaged()) {
      if (Model.anyBoolean() && evictor.removeEldestEntry(new TableEntry(this))) findSomehow(null);
      return;
    }
    Object eldest = Model.get(cells, 0);
    if (evictor.removeEldestEntry(new TableEntry(this, eldest, 0))) remove(eldest);
  }
}
