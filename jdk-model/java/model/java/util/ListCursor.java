package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;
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
    driftIfBusy();
    return adrift ? Model.anyInt() : position;
  }

  public Object previous() {
    driftIfBusy();
    if (stale) return drift(position <= 0);
    if (position <= 0) throw owner.pastTheEnd();
    last = --position;
    return owner.cell(last);
  }

  public void set(Object element) {
    requireLast();
    failIfStale();
    owner.setCell(last, element);
  }

  public void add(Object element) {
    driftIfBusy();
    owner.beforeWrite();
    failIfStale();
    owner.insertCell(position, element);
    renew();
    position++;
    last = -1;
    limit++;
  }
}
