package model.java.util;

import model.jprecheck.Fail;

public class TreeSet extends AbstractSet implements NavigableSet {
  private final SortedTable table;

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
    Fail.ifSubclass(this, TreeSet.class);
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
    for (Iterator all = elements.iterator(); all.hasNext(); ) table.appendCell(all.next());
    return true;
  }

  private NavigableSet view(SortedTable part) { return new TreeSet(part); }
}
