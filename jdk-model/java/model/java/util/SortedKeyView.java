package model.java.util;

import model.jprecheck.SharedIdentity;

@SharedIdentity
final class SortedKeyView extends AbstractSet implements NavigableSet {
  private final SortedTable table;

  SortedKeyView(SortedTable table) { this.table = table; }

  //# include TableSet
  //# include SortedTableSet

  public boolean remove(Object wanted) { return table.remove(wanted); }
  public void clear() { table.clear(); }}
