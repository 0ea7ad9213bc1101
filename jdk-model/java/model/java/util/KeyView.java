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
  public boolean contains(Object key) { return direct().find(key) >= 0; }
  public boolean remove(Object key) { return writable().remove(key); }
  public boolean printsQuietly() { return table.printsQuietly(); }

  /** ConcurrentHashMap asks both sets for each other's elements, and lets their exceptions pass. */
  public boolean equals(Object other) {
    if (table instanceof StrictTable && !((StrictTable) table).frozen) requireOrdinary();
    return super.equals(other);
  }
}
