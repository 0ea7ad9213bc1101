package model.java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class Vector extends AbstractList {
  public Vector() {
    if (getClass() != Stack.class) Fail.ifSubclass(this, Vector.class);
    cells = Model.cells();
  }

  public Vector(int capacity) { this(capacity, 0); }

  public Vector(int capacity, int increment) {
    this();
    if (capacity < 0) throw Fail.argument();
  }

  public Vector(Collection elements) {
    Fail.ifSubclass(this, Vector.class);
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

  public boolean removeElement(Object wanted) {
    notePossibleChange();
    return remove(wanted);
  }

  boolean isJdk() { return true; }
  void deleteAdrift() { deleteSome(); }
  private RuntimeException badIndex(int index) { return Fail.arrayIndex(); }
}
