package model.java.util;

import model.jprecheck.Fail;

public class HashSet extends AbstractSet {
  final Table table;

  public HashSet() { table = new HashTable(false); }
  public HashSet(int capacity) { this(capacity, 1); }
  HashSet(Table table) { this.table = table; }

  public HashSet(int capacity, float loadFactor) {
    this();
    HashTable.checkSizing(capacity, loadFactor);
  }

  public HashSet(Collection elements) {
    this();
    elements.size();
    addAll(elements);
  }

  //# include TableSet
  //# include TableSetWriting

  public Object[] toArray() {
    if (!isJdk()) Fail.inherited();
    return super.toArray();
  }

  public Object[] toArray(Object[] target) {
    if (!isJdk()) Fail.inherited();
    return super.toArray(target);
  }

  boolean isJdk() { return getClass() == HashSet.class || getClass() == LinkedHashSet.class; }
}
