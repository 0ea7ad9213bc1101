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

  //# include CellReading synchronized
  //# include CellList synchronized
  //# include CellBulk synchronized

  /** From JDK 9 on, the argument is read before the monitor is taken. */
  public boolean addAll(Collection elements) {
    Object[] added = Cells.elementsOf(elements);
    synchronized (this) {
      return appendAll(added);
    }
  }

  public synchronized void addElement(Object element) { appendCell(element); }
  public synchronized void insertElementAt(Object element, int index) { add(index, element); }
  public synchronized void setElementAt(Object element, int index) { set(index, element); }
  public synchronized void removeElementAt(int index) { remove(index); }
  public synchronized void removeAllElements() { clearCells(); }
  public synchronized Object elementAt(int index) { return get(index); }
  public synchronized Object firstElement() { return getFirst(); }
  public synchronized Object lastElement() { return getLast(); }
  public synchronized void sort(Comparator order) { Cells.sort(this, order); }
  public synchronized void replaceAll(UnaryOperator<Object> operator) { Cells.replaceAll(this, operator); }
  public synchronized boolean containsAll(Collection wanted) { return super.containsAll(wanted); }
  public synchronized boolean equals(Object other) { return super.equals(other); }
  public synchronized int hashCode() { return super.hashCode(); }
  public synchronized String toString() { return super.toString(); }

  public java.util.Enumeration<Object> elements() {
    return new java.util.Enumeration<Object>() {
      private int position;

      public boolean hasMoreElements() { return position < count; }

      public Object nextElement() {
        synchronized (Vector.this) {
          if (position >= count) throw Fail.noElement();
          return cell(position++);
        }
      }
    };
  }

  public synchronized Object clone() { return Cells.copy(this); }
  public synchronized List subList(int from, int to) { return new SynchronizedList.Indexed(SubList.of(this, from, to), this); }
  public synchronized int capacity() { return Any.between(count, Integer.MAX_VALUE); }
  public synchronized void trimToSize() { noteChange(); }

  public synchronized void ensureCapacity(int capacity) {
    if (capacity > 0) noteChange();
  }

  public synchronized void copyInto(Object[] target) {
    if (target.length < count) throw Fail.arrayIndex();
    Values.store(cells, 0, target, 0, count);
  }

  public synchronized void setSize(int size) {
    noteChange();
    if (size < 0) throw Fail.arrayIndex();
    if (size < count) retire(size, count - size);
    else Model.fill(cells, count, size, null);
    count = size;
  }

  public synchronized int indexOf(Object wanted, int from) {
    if (from < 0) throw Fail.arrayIndex();
    for (int i = from; i < count; i++) {
      if (Values.matches(wanted, Model.get(cells, i))) return i;
    }
    return -1;
  }

  public synchronized int lastIndexOf(Object wanted, int from) {
    if (from >= count) throw Fail.index();
    for (int i = from; i >= 0; i--) {
      if (i >= count) Fail.reentered();
      if (Values.matches(wanted, Model.get(cells, i))) return i;
    }
    return -1;
  }

  public synchronized boolean removeElement(Object wanted) {
    notePossibleChange();
    return remove(wanted);
  }

  boolean isJdk() { return true; }
  void deleteAdrift() { deleteSome(); }
  private RuntimeException badIndex(int index) { return Fail.arrayIndex(); }
}
