package model.java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;

public class ArrayList extends AbstractList {
  public ArrayList() { cells = Model.cells(); }
  public ArrayList(Collection elements) { Cells.initialize(this, Cells.elementsOf(elements)); }

  public ArrayList(int capacity) {
    if (capacity < 0) throw Fail.argument();
    cells = Model.cells();
  }

  //# include CellReading
  //# include CellList
  //# include CellEnds
  //# include CellBulk

  public boolean addAll(Collection elements) { return appendAll(Cells.elementsOf(elements)); }

  public void addFirst(Object element) { add(0, element); }
  public void addLast(Object element) { add(element); }
  public void sort(Comparator order) { Cells.sort(this, order); }
  public void replaceAll(UnaryOperator<Object> operator) { Cells.replaceAll(this, operator); }
  public boolean equals(Object other) { return Cells.listEquals(this, other); }

  // The JDK replaces its array. These writes show that to the test for races.
  public void ensureCapacity(int capacity) {
    notePossibleChange();
    if (Threads.isShared(this)) count = count;
  }

  public void trimToSize() {
    noteChange();
    if (Threads.isShared(this)) count = count;
  }

  public int hashCode() {
    Fail.ifOverriding(this, ArrayList.class);
    return Cells.listHashCode(this);
  }

  public List subList(int from, int to) {
    Fail.ifOverriding(this, ArrayList.class);
    return SubList.of(this, from, to);
  }

  public Object clone() { return Cells.copy(this); }

  protected void removeRange(int from, int to) {
    if (from < 0 || from > to || to > count) Model.open("JDKs differ in what removeRange does with a bad range");
    deleteCells(from, to);
  }

  boolean isJdk() { return getClass() == ArrayList.class || Model.onlyAdds(getClass()); }
  void deleteAdrift() { deleteSome(); }

  // The JDK's iterators write through the list's overridable methods.
  void beforeWrite() { Fail.ifOverriding(this, ArrayList.class); }

  private RuntimeException badIndex(int index) {
    return index < 0 && Model.jdkAtMost(8) ? Fail.arrayIndex() : Fail.index();
  }
}
