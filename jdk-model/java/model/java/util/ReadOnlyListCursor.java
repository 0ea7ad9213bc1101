package model.java.util;

import model.jprecheck.Fail;

class ReadOnlyListCursor extends ReadOnlyCursor implements ListIterator {
  private final ListIterator place;

  ReadOnlyListCursor(ListIterator place) {
    super(place, false);
    this.place = place;
  }

  public boolean hasPrevious() { return place.hasPrevious(); }
  public Object previous() { return place.previous(); }
  public int nextIndex() { return place.nextIndex(); }
  public int previousIndex() { return place.previousIndex(); }
  public void remove() { throw Fail.unsupported(); }
  public void set(Object element) { throw Fail.unsupported(); }
  public void add(Object element) { throw Fail.unsupported(); }
}
