package model.java.util;

import model.jprecheck.SharedIdentity;

/** An iterator over the values or the entries of a map. */
@SharedIdentity
final class TableCursor extends Cursor {
  private final boolean yieldsEntries;

  TableCursor(Table table, boolean yieldsEntries) {
    super(table);
    this.yieldsEntries = yieldsEntries;
  }

  public Object next() {
    Object key = super.next();
    if (stale) return stray();
    Table table = (Table) owner;
    return yieldsEntries ? new TableEntry(table, key, last) : table.value(last);
  }

  Object stray() {
    Table table = (Table) watched;
    return yieldsEntries ? new TableEntry(table) : table.someValue();
  }
}
