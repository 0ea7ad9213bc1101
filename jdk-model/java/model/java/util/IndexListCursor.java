package model.java.util;

import model.jprecheck.Fail;

final class IndexListCursor extends IndexCursor implements ListIterator {
  IndexListCursor(List list, int position) {
    super(list);
    this.position = position;
  }

  public boolean hasPrevious() { return position != 0; }
  public int nextIndex() { return position; }
  public int previousIndex() { return position - 1; }

  public Object previous() {
    Object element = fetch(position - 1);
    last = --position;
    return element;
  }

  public void set(Object element) {
    if (last < 0) throw Fail.state();
    try {
      list.set(last, element);
    } catch (IndexOutOfBoundsException outside) {
      throw Fail.modified();
    }
  }

  public void add(Object element) {
    try {
      list.add(position, element);
    } catch (IndexOutOfBoundsException outside) {
      throw Fail.modified();
    }
    last = -1;
    position++;
  }
}
