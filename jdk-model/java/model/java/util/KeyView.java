package model.java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
class KeyView extends AbstractSet {
  final Table table;

  KeyView(Table table) { this.table = table; }

  //# include TableView

  public Iterator iterator() { return new Cursor(table); }
  public boolean contains(Object key) { return direct().has(key); }
  public boolean remove(Object key) { return (table instanceof IdentityTable ? table : writable()).remove(key); }
  public boolean printsQuietly() { return table.printsQuietly(); }

  /** The keys of Properties ask both sets for each other's elements, and let their exceptions pass. */
  public boolean equals(Object other) {
    if (table instanceof StrictTable && !((StrictTable) table).frozen) requireOrdinary();
    return super.equals(other);
  }

  public int hashCode() {
    if (table instanceof IdentityTable) requireOrdinary();
    return super.hashCode();
  }
}
