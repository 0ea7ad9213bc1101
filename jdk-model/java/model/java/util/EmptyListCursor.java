package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

@SharedIdentity
final class EmptyListCursor implements ListIterator {
  public boolean hasNext() { return false; }
  public boolean hasPrevious() { return false; }
  public int nextIndex() { return 0; }
  public int previousIndex() { return -1; }
  public Object next() { throw Fail.noElement(); }
  public Object previous() { throw Fail.noElement(); }
  public void remove() { throw Fail.state(); }
  public void set(Object element) { throw Fail.state(); }
  public void add(Object element) { throw Fail.unsupported(); }
}
