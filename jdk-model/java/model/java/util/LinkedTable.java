package model.java.util;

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

  Object visit(int index) { return Model.get(cells, index); }

  void accessed(int index) {
    if (!followsAccess || index >= count - 1) return;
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
