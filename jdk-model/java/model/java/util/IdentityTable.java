package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** Keys found by {@code ==}, in an unspecified order. */
final class IdentityTable extends HashTable {
  IdentityTable() {
    super(true);
    room = 0;
  }

  int find(Object key) {
    if (isDamaged()) Fail.reentered();
    int size = count;
    for (int i = 0; i < size; i++) {
      if (Model.get(cells, i) == key) return i;
    }
    // Equal boxes count as one key in what the interpreter remembers.
    return Values.isValue(key) ? -1 - size : missed(key, -1 - size);
  }

  void insert(int index, Object key, Object value) {
    if (index >= (1 << 29) - 1) throw Fail.state();
    insertPair(index, key, value);
  }

  int findToStore(Object key) { return find(key); }
  int findToDelete(Object key, int place) { return place; }
  void deleteVisited(int index) { delete(index); }
  void deleteAdrift() { Fail.reentered(); }
  boolean hasSpecialViews() { return true; }
}
