package model.java.util;

import java.util.function.Predicate;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class TreeSet extends AbstractSet implements NavigableSet {
  private SortedTable table;

  public TreeSet() { this((Comparator) null); }
  public TreeSet(Comparator order) { this(new SortedTable(false, order)); }

  public TreeSet(Collection elements) {
    this();
    addAll(elements);
  }

  public TreeSet(SortedSet elements) {
    this(elements.comparator());
    addAll(elements);
  }

  private TreeSet(SortedTable table) {
    Fail.ifOverriding(this, TreeSet.class);
    this.table = table;
  }

  //# include TableSet
  //# include TableSetWriting
  //# include SortedTableSet

  public boolean addAll(Collection elements) {
    table.beforeWrite();
    int size = table.count == 0 ? elements.size() : 0;
    if (!(elements instanceof SortedSet) || !table.trusts(size, ((SortedSet) elements).comparator())) {
      return super.addAll(elements);
    }
    if (!belongsToJdk(elements)) Fail.inherited();
    for (Iterator all = elements.iterator(); all.hasNext(); ) table.insert(table.count, all.next(), null);
    return true;
  }

  public void addFirst(Object element) { throw Fail.unsupported(); }
  public void addLast(Object element) { throw Fail.unsupported(); }

  public Object clone() {
    TreeSet copy = (TreeSet) Model.shallowCopy(this);
    copy.table = table.copy();
    return copy;
  }
}
