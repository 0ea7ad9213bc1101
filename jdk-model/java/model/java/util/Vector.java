package model.java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public class Vector extends AbstractList {
  public Vector() {
    if (getClass() != Stack.class) Fail.ifOverriding(this, Vector.class);
    cells = Model.cells();
  }

  public Vector(int capacity) { this(capacity, 0); }

  public Vector(int capacity, int increment) {
    this();
    if (capacity < 0) throw Fail.argument();
  }

  public Vector(Collection elements) {
    Fail.ifOverriding(this, Vector.class);
    Cells.initialize(this, Cells.elementsOf(elements));
  }

  //# include CellReading
  //# include CellList
  //# include CellBulk

  public void addElement(Object element) { appendCell(element); }
  public void insertElementAt(Object element, int index) { add(index, element); }
  public void setElementAt(Object element, int index) { set(index, element); }
  public void removeElementAt(int index) { remove(index); }
  public void removeAllElements() { clearCells(); }
  public Object elementAt(int index) { return get(index); }
  public Object firstElement() { return getFirst(); }
  public Object lastElement() { return getLast(); }
  public void sort(Comparator order) { Cells.sort(this, order); }
  public void replaceAll(UnaryOperator<Object> operator) { Cells.replaceAll(this, operator); }
  public boolean containsAll(Collection wanted) { return super.containsAll(wanted); }
  public boolean equals(Object other) { return super.equals(other); }
  public int hashCode() { return super.hashCode(); }
  public String toString() { return super.toString(); }

  public java.util.Enumeration<Object> elements() {
    return new java.util.Enumeration<Object>() {
      private int position;

      public boolean hasMoreElements() { return position < count; }

      public Object nextElement() {
        if (position >= count) throw Fail.noElement();
        return cell(position++);
      }
    };
  }

  public Object clone() { return Cells.copy(this); }
  public List subList(int from, int to) { return new GuardedList.Indexed(SubList.of(this, from, to), null); }
  public int capacity() { return Any.between(count, Integer.MAX_VALUE); }
  public void trimToSize() { noteChange(); }

  public void ensureCapacity(int capacity) {
    if (capacity > 0) noteChange();
  }

  public void copyInto(Object[] target) {
    if (target.length < count) throw Fail.arrayIndex();
    Values.store(cells, 0, target, 0, count);
  }

  public void setSize(int size) {
    noteChange();
    if (size < 0) throw Fail.arrayIndex();
    if (size < count) retire(size, count - size);
    else Model.fill(cells, count, size, null);
    count = size;
  }

  public int indexOf(Object wanted, int from) {
    if (from < 0) throw Fail.arrayIndex();
    for (int i = from; i < count; i++) {
      if (Values.matches(wanted, Model.get(cells, i))) return i;
    }
    return -1;
  }

  public int lastIndexOf(Object wanted, int from) {
    if (from >= count) throw Fail.index();
    for (int i = from; i >= 0; i--) {
      if (i >= count) Fail.reentered();
      if (Values.matches(wanted, Model.get(cells, i))) return i;
    }
    return -1;
  }

  public boolean removeElement(Object wanted) {
    notePossibleChange();
    return remove(wanted);
  }

  boolean isJdk() { return true; }
  void deleteAdrift() { deleteSome(); }
  private RuntimeException badIndex(int index) { return Fail.arrayIndex(); }
}
