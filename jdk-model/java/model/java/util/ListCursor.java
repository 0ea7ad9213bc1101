package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

@SharedIdentity
final class ListCursor extends Cursor implements ListIterator {
  ListCursor(AbstractCollection owner, int position) {
    super(owner);
    if (position < 0 || position > limit) throw Fail.index();
    this.position = position;
  }

  public boolean hasPrevious() { return nextIndex() > 0; }
  public int previousIndex() { return nextIndex() - 1; }

  public int nextIndex() {
    requireIdle();
    return position;
  }

  public Object previous() {
    requireIdle();
    if (stale || position <= 0) refuse(position <= 0);
    last = --position;
    return owner.cell(last);
  }

  public void set(Object element) {
    requireLast();
    owner.setCell(last, element);
  }

  public void add(Object element) {
    requireIdle();
    owner.beforeWrite();
    failIfStale();
    owner.insertCell(position, element);
    renew();
    position++;
    last = -1;
    limit++;
  }
}
