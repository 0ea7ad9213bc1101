package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Values;

/** {@code modCount} is left out, so a program that touches it is not proven. */
public abstract class AbstractList extends AbstractCollection implements List {
  protected AbstractList() {}

  public Object set(int index, Object element) { throw Fail.unsupported(); }
  public void add(int index, Object element) { throw Fail.unsupported(); }
  public Object remove(int index) { throw Fail.unsupported(); }
  public Iterator iterator() { return new IndexCursor(this); }
  public ListIterator listIterator() { return listIterator(0); }
  public void clear() { removeRange(0, size()); }
  public int hashCode() { return Cells.listHashCode(this); }
  public boolean equals(Object other) { return Cells.listEquals(this, other); }

  public boolean add(Object element) {
    add(size(), element);
    return true;
  }

  public ListIterator listIterator(int index) {
    checkPosition(index);
    return new IndexListCursor(this, index);
  }

  private void checkPosition(int index) {
    if (index >= 0 && index <= size()) return;
    // The message names the size.
    size();
    throw Fail.index();
  }

  public boolean addAll(int index, Collection elements) {
    checkPosition(index);
    boolean changed = false;
    for (Iterator all = elements.iterator(); all.hasNext(); changed = true) add(index++, all.next());
    return changed;
  }

  public int indexOf(Object wanted) {
    for (ListIterator all = listIterator(); all.hasNext(); ) {
      if (Values.matches(wanted, all.next())) return all.previousIndex();
    }
    return -1;
  }

  public int lastIndexOf(Object wanted) {
    for (ListIterator all = listIterator(size()); all.hasPrevious(); ) {
      if (Values.matches(wanted, all.previous())) return all.nextIndex();
    }
    return -1;
  }

  protected void removeRange(int from, int to) {
    ListIterator all = listIterator(from);
    for (int left = to - from; left > 0; left--) {
      all.next();
      all.remove();
    }
  }

  public List subList(int from, int to) {
    if (!isJdk() || cells == null) Fail.inherited();
    return SubList.of(this, from, to);
  }
}
