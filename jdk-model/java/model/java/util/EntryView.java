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
    if (table instanceof IdentityTable || entry == null) requireOrdinary();
    if (entry instanceof Map.Entry && keyOf(entry) == null) requireNullKeys();
    return entry instanceof Map.Entry && direct().findPair(keyOf(entry), valueOf(entry)) >= 0;
  }

  public boolean remove(Object entry) {
    if (entry instanceof Map.Entry && keyOf(entry) == null) requireNullKeys();
    requireOrdinary();
    return entry instanceof Map.Entry && writable().removePair(keyOf(entry), valueOf(entry));
  }

  public boolean equals(Object other) {
    requireNullKeys();
    return super.equals(other);
  }

  private void requireNullKeys() {
    if (table.refusesNull() || table.hasSpecialViews()) Model.open("this method is not modelled for these entries");
  }

  public Object[] toArray() { return hasCopies() ? copies().toArray() : super.toArray(); }

  public Object[] toArray(Object[] target) {
    return hasCopies() ? copies().toArray(target) : super.toArray(target);
  }

  /** The arrays of these maps hold entries that are detached from them. */
  private boolean hasCopies() {
    return table instanceof EnumTable || table instanceof IdentityTable || table instanceof WeakTable;
  }

  private ArrayList copies() {
    ArrayList copies = new ArrayList();
    for (Iterator all = iterator(); all.hasNext(); ) copies.add(new AbstractMap.SimpleEntry((Map.Entry) all.next()));
    return copies;
  }

  /** JDKs differ in how often they ask an entry, and its key. */
  static Object keyOf(Object entry) {
    boolean isJdk = entry instanceof TableEntry || entry.getClass() == AbstractMap.SimpleEntry.class;
    if (!isJdk || !Values.isPlain(((Map.Entry) entry).getKey())) Fail.inherited();
    return ((Map.Entry) entry).getKey();
  }

  private static Object valueOf(Object entry) { return ((Map.Entry) entry).getValue(); }
}
