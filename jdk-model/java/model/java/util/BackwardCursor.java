package model.java.util;

import model.jprecheck.Model;

final class BackwardCursor extends Cursor {
  BackwardCursor(AbstractCollection owner) { super(owner); }

  public boolean hasNext() {
    driftIfBusy();
    return adrift || stale && !watched.failsFast() ? Model.anyBoolean() : position < limit;
  }

  public Object next() {
    driftIfBusy();
    if (stale) return drift(position >= limit);
    if (position >= limit) throw owner.pastTheEnd();
    last = limit - ++position;
    return owner.cell(last);
  }

  public void remove() {
    int visited = position;
    super.remove();
    position = visited - 1;
  }
}
