package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** The list of {@code Arrays.asList}: its cells are the program's array. */
final class ArrayView extends AbstractList implements java.util.RandomAccess, java.io.Serializable {
  ArrayView(Object[] array) {
    count = array.length;
    cells = array;
  }

  public int size() { return count; }
  public Object get(int index) { return cells[index]; }
  public boolean contains(Object wanted) { return Cells.indexOf(this, wanted) >= 0; }
  public int indexOf(Object wanted) { return Cells.indexOf(this, wanted); }
  public Iterator iterator() { return new Cursor(this); }
  public Object[] toArray(Object[] target) { return Cells.toArray(this, target); }
  public void sort(Comparator order) { Sorting.sort(cells, 0, count, order); }
  public boolean printsQuietly() { return areValues(cells, count); }

  public Object set(int index, Object element) {
    Object before = cells[index];
    cells[index] = element;
    return before;
  }

  /** JDK 8 keeps the array's class. */
  public Object[] toArray() {
    return Model.jdkAtMost(8) ? (Object[]) Model.shallowCopy(cells) : Cells.toArray(this);
  }

  /** Since JDK 9 the iterator has no {@code remove} of its own. */
  void beforeWrite() {
    if (Model.jdkAtLeast(9)) throw Fail.unsupported();
  }

  boolean isJdk() { return true; }
  void setCell(int index, Object element) { Values.put(cells, index, element); }
  void insertCell(int index, Object element) { throw Fail.unsupported(); }
  void deleteCells(int from, int to) { throw Fail.unsupported(); }
}
