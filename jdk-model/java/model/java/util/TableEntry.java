package model.java.util;

import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.Values;

/** An entry that reads and writes its map. */
@SharedIdentity
final class TableEntry extends Watch implements Map.Entry {
  private final Table table;
  private final Object key;
  private final int index;

  /** The value that the entry was made with, or was given last. */
  private Object ownValue;

  TableEntry(Table table, Object key, int index) {
    super(table);
    this.table = table;
    this.key = key;
    this.index = index;
    ownValue = table.value(index);
    table.hasEntries = true;
  }

  public Object getKey() {
    // Removing a key from a tree moves another key into its node.
    if (!(table instanceof HashTable)) requirePresent();
    return key;
  }

  public Object getValue() {
    if (table instanceof SortedSlice) table.size();
    if (!(table instanceof HashTable)) requirePresent();
    return table.overwritten && !isCopy() ? table.value(locate()) : ownValue;
  }

  public Object setValue(Object value) {
    table.beforeWrite();
    table.admitValue(value);
    int place = locate();
    Object before = table.overwritten && isCopy() ? ownValue : table.value(place);
    table.overwrite(place, value);
    ownValue = value;
    return before;
  }

  public int hashCode() { return Entries.hash(getKey(), getValue()); }
  public String toString() { return Entries.text(getKey(), getValue()); }
  public boolean equals(Object other) { return other == this || Entries.areEqual(this, other); }

  /** The entries of ConcurrentHashMap, and of Properties from JDK 9 on, only write through. */
  private boolean isCopy() { return table instanceof StrictTable && Model.anyBoolean(); }

  private void requirePresent() {
    if (stale && table.deleted) Model.open("a map entry is used after a removal from its map");
  }

  private int locate() {
    requirePresent();
    // Nothing moves the keys of an ordered table without a change.
    if (!stale && (table instanceof LinkedTable || !(table instanceof HashTable))) return index;
    if (stale && table.replacesEntries()) Model.open("a map entry is used after its map has grown");
    // A changing hash or an inconsistent order can store one key twice.
    boolean isUnique = table instanceof HashTable && Values.isPlain(key);
    int size = table.count;
    int found = -1;
    for (int i = 0; i < size; i++) {
      Object stored = table.cell(i);
      if (Values.isValue(key) ? !key.equals(stored) : key != stored) continue;
      if (isUnique) return i;
      if (found < 0 || Model.anyBoolean()) found = i;
    }
    if (found < 0) Model.halt();
    return found;
  }
}
