package model.java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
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
    if (entry == null || entry instanceof Map.Entry && keyOf(entry) == null) requireOrdinary();
    return entry instanceof Map.Entry && direct().findPair(keyOf(entry), valueOf(entry)) >= 0;
  }

  public boolean remove(Object entry) {
    requireOrdinary();
    return entry instanceof Map.Entry && writable().removePair(keyOf(entry), valueOf(entry));
  }

  public boolean equals(Object other) {
    requireOrdinary();
    return super.equals(other);
  }

  public Object[] toArray() { return table instanceof EnumTable ? copies().toArray() : super.toArray(); }

  public Object[] toArray(Object[] target) {
    return table instanceof EnumTable ? copies().toArray(target) : super.toArray(target);
  }

  /** The arrays of an EnumMap hold entries that are detached from it. */
  private ArrayList copies() {
    ArrayList copies = new ArrayList();
    for (int i = 0; i < table.count; i++) {
      copies.add(new AbstractMap.SimpleEntry(table.cell(i), table.value(i)));
    }
    return copies;
  }

  /** JDKs differ in how often they ask an entry, and its key. */
  private static Object keyOf(Object entry) {
    boolean isJdk = entry instanceof TableEntry || entry.getClass() == AbstractMap.SimpleEntry.class;
    if (!isJdk || !Values.isPlain(((Map.Entry) entry).getKey())) Fail.inherited();
    return ((Map.Entry) entry).getKey();
  }

  private static Object valueOf(Object entry) { return ((Map.Entry) entry).getValue(); }
}
