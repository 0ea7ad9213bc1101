package model.java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class ArrayDeque extends AbstractCollection {
  public ArrayDeque() {
    Fail.ifOverriding(this, ArrayDeque.class);
    cells = Model.cells();
  }

  public ArrayDeque(int capacity) { this(); }

  public ArrayDeque(Collection elements) {
    this();
    addAll(elements);
  }

  //# include CellReading
  //# include CellEnds
  //# include CellBulk
  //# include CellDeque

  public void clear() { clearCells(); }
  public boolean contains(Object wanted) { return Cells.indexOf(this, wanted) >= 0; }
  public void addLast(Object element) { add(element); }
  public ArrayDeque clone() { return (ArrayDeque) Cells.copy(this); }

  public boolean remove(Object wanted) {
    return Cells.deleteIfFound(this, Cells.find(this, wanted, false));
  }

  public boolean add(Object element) {
    checkRoomFor(element);
    appendCell(element);
    return true;
  }

  public void addFirst(Object element) {
    checkRoomFor(element);
    insertCell(0, element);
  }

  /** A deque that cannot grow throws a RuntimeException, where other collections throw an Error. */
  private void checkRoomFor(Object element) {
    if (element == null) throw Fail.nullPointer();
    if (count >= (1 << 30) - 1 && Model.anyBoolean()) throw Fail.state();
  }

  public boolean addAll(Collection elements) {
    if (elements == this || !belongsToJdk(elements)) {
      Fail.ifNull(elements);
      Fail.inherited();
    }
    return super.addAll(elements);
  }

  boolean isJdk() { return true; }
  boolean failsFast() { return false; }
}
