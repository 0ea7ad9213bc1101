package model.java.util;

import model.jprecheck.Fail;

/** The iterator of {@code AbstractList}, which works through the list's public methods. */
class IndexCursor implements Iterator {
  final List list;
  int position;
  int last = -1;

  IndexCursor(List list) { this.list = list; }

  public boolean hasNext() { return position != list.size(); }

  public Object next() {
    Object element = fetch(position);
    last = position++;
    return element;
  }

  final Object fetch(int index) {
    try {
      return list.get(index);
    } catch (IndexOutOfBoundsException outside) {
      throw Fail.wrapping(Fail.noElement());
    }
  }

  public void remove() {
    if (last < 0) throw Fail.state();
    try {
      list.remove(last);
    } catch (IndexOutOfBoundsException outside) {
      throw Fail.modified();
    }
    if (last < position) position--;
    last = -1;
  }
}
