package model.java.util;

import java.util.function.Predicate;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class HashSet extends AbstractSet {
  Table table;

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

  public static HashSet newHashSet(int size) { return new HashSet(size); }

  public Object clone() {
    HashSet copy = (HashSet) Model.shallowCopy(this);
    copy.table = table instanceof LinkedTable ? new LinkedTable(false) : new HashTable(false);
    for (Iterator all = table.iterator(); all.hasNext(); ) copy.table.add(all.next());
    return copy;
  }

  public Object[] toArray() {
    if (!isJdk()) Fail.inherited();
    return super.toArray();
  }

  public Object[] toArray(Object[] target) {
    if (!isJdk()) Fail.inherited();
    return super.toArray(target);
  }

  boolean isJdk() {
    return getClass() == HashSet.class || getClass() == LinkedHashSet.class || Model.onlyAdds(getClass());
  }
}
