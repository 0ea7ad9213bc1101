package model.java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.Values;

@SharedIdentity
final class ValueView extends AbstractCollection {
  private final Table table;

  ValueView(Table table) { this.table = table; }

  //# include TableView

  public Iterator iterator() { return new TableCursor(table, false); }
  public boolean printsQuietly() { return !isDamaged() && areValues(table.values, table.size()); }

  public boolean contains(Object value) {
    if (value == null && table.refusesNull()) Model.open("null as a value of this map");
    return direct().containsValue(value);
  }

  public boolean remove(Object value) {
    if (!(writable() instanceof HashTable) && !Values.isPlain(value)) Fail.inherited();
    return super.remove(value);
  }
}
