package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.Values;

/**
 * An entry that reads and writes its map. It is <i>loose</i> once the JDK's node may have left the map
 * or got another key: it then shows any value that the map has or had.
 */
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

  /** The entry that a walk meets when it is adrift. */
  TableEntry(Table table) {
    super(table);
    this.table = table;
    key = table.someElement();
    index = -1;
    stale = true;
    adrift = true;
    table.hasEntries = true;
  }

  public Object getKey() {
    // Removing a key from a tree moves another key into its node.
    requireInPlace();
    if (table instanceof HashTable || !mayHaveLeft()) return key;
    mayRefuse();
    return table.someElement();
  }

  public Object getValue() {
    requireInPlace();
    boolean keepsValue = table instanceof HashTable && !(table instanceof StrictTable) || !mayHaveLeft();
    if (keepsValue && !adrift && !table.isDamaged() && (!table.overwritten || isCopy())) return ownValue;
    return isLoose() ? looseValue() : table.value(locate());
  }

  public Object setValue(Object value) {
    requireInPlace();
    table.beforeWrite();
    table.admitValue(value);
    if (isLoose()) return setLoosely(value);
    int place = locate();
    Object before = table.overwritten && isCopy() ? ownValue : table.value(place);
    table.overwrite(place, value);
    ownValue = value;
    return before;
  }

  public String toString() { return Entries.text(getKey(), getValue()); }
  public int hashCode() { return table instanceof IdentityTable ? Model.anyInt() : Entries.hash(getKey(), getValue()); }

  public boolean equals(Object other) {
    if (table instanceof IdentityTable) Model.open("comparing an entry of an IdentityHashMap");
    return other == this || Entries.areEqual(this, other);
  }

  /** An entry of an IdentityHashMap is only an index. */
  private void requireInPlace() {
    if (table instanceof IdentityTable && stale) Fail.reentered();
  }

  /** The entries of ConcurrentHashMap, and of Properties from JDK 9 on, only write through. */
  private boolean isCopy() { return table instanceof StrictTable && Model.anyBoolean(); }

  private boolean mayHaveLeft() { return adrift || stale && (table.deleted || table.isDamaged()); }
  private boolean isLoose() { return mayHaveLeft() || stale && table.replacesEntries(); }

  private void mayRefuse() {
    if (table instanceof EnumTable && Model.anyBoolean()) throw Fail.state();
  }

  private Object looseValue() {
    mayRefuse();
    return !adrift && isCopy() ? ownValue : table.someValue();
  }

  private Object setLoosely(Object value) {
    if (table instanceof StrictTable || table instanceof EnumTable) {
      Model.open("writing to an entry may bring back a key that has left its map");
    }
    Object before = table.someValue();
    table.formerValues = Former.keep(table.formerValues, new Object[] {value}, 0, 1);
    table.overwritten = true;
    if (table.count > 0 && Model.anyBoolean()) table.overwrite(table.someIndex(), value);
    return before;
  }

  private int locate() {
    // Nothing moves the keys of an ordered table without a change.
    if (!stale && (table instanceof LinkedTable || !(table instanceof HashTable))) return index;
    // A changing hash or an inconsistent order can store one key twice.
    boolean isUnique = table instanceof HashTable && !(table instanceof IdentityTable) && Values.isPlain(key);
    int size = table.count;
    int found = -1;
    for (int i = 0; i < size; i++) {
      Object stored = table.cell(i);
      if (Values.isValue(key) && !(table instanceof IdentityTable) ? !key.equals(stored) : key != stored) continue;
      if (isUnique) return i;
      if (found < 0 || Model.anyBoolean()) found = i;
    }
    if (found < 0) Model.halt();
    return found;
  }
}
