package model.java.util;

import java.util.function.Consumer;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.Values;

@SharedIdentity
final class EntryView extends AbstractSet {
  private final Table table;

  EntryView(Table table) { this.table = table; }

  //# include TableView

  public Iterator iterator() { return new TableCursor(table, true); }

  public boolean contains(Object entry) {
    return entry instanceof Map.Entry && direct().findPair(keyOf(entry), valueOf(entry)) >= 0;
  }

  public boolean remove(Object entry) {
    return entry instanceof Map.Entry && writable().removePair(keyOf(entry), valueOf(entry));
  }

  /** JDKs differ in how often they ask an entry, and its key. */
  private static Object keyOf(Object entry) {
    boolean isJdk = entry instanceof TableEntry || entry.getClass() == AbstractMap.SimpleEntry.class;
    if (!isJdk || !Values.isPlain(((Map.Entry) entry).getKey())) Fail.inherited();
    return ((Map.Entry) entry).getKey();
  }

  private static Object valueOf(Object entry) { return ((Map.Entry) entry).getValue(); }
}
