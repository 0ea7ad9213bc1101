package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;

public class LinkedList extends AbstractSequentialList {
  public LinkedList() {
    Fail.ifOverriding(this, LinkedList.class);
    cells = Model.cells();
  }

  public LinkedList(Collection elements) {
    Fail.ifOverriding(this, LinkedList.class);
    Cells.initialize(this, Cells.elementsOf(elements));
  }

  //# include CellReading
  //# include CellList
  //# include CellEnds
  //# include CellDeque

  public boolean addAll(Collection elements) { return appendAll(Cells.elementsOf(elements)); }

  public void addFirst(Object element) { insertCell(0, element); }
  public void addLast(Object element) { appendCell(element); }
  public Object clone() { return Cells.copy(this); }

  boolean isJdk() { return true; }
  boolean seemsToHaveNext(Cursor stale) { return stale.position < count; }
  private RuntimeException badIndex(int index) { return Fail.index(); }
}
