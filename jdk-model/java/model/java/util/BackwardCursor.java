package model.java.util;

import model.jprecheck.Fail;

final class BackwardCursor extends Cursor {
  BackwardCursor(AbstractCollection owner) { super(owner); }

  public boolean hasNext() {
    requireIdle();
    if (stale && !watched.failsFast()) Fail.reentered();
    return position < limit;
  }

  public Object next() {
    requireIdle();
    if (stale || position >= limit) refuse(position >= limit);
    last = limit - ++position;
    return owner.cell(last);
  }

  public void remove() {
    int visited = position;
    super.remove();
    position = visited - 1;
  }
}
