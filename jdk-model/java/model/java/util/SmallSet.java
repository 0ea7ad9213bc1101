package model.java.util;

import java.util.function.Predicate;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;
import model.jprecheck.Values;

/** The sets of {@code Collections.emptySet} and {@code singleton}. */
@SharedIdentity
final class SmallSet extends AbstractSet implements java.io.Serializable {
  private final Object element;

  SmallSet(int size, Object element) {
    count = size;
    this.element = element;
  }

  public int size() { return count; }
  public Iterator iterator() { return new Cursor(this); }
  public boolean contains(Object wanted) { return count > 0 && Values.matches(wanted, element); }

  public boolean removeIf(Predicate<Object> test) {
    beforeWrite();
    return super.removeIf(test);
  }

  boolean isJdk() { return true; }
  Object visit(int index) { return element; }

  void beforeWrite() {
    if (count > 0) throw Fail.unsupported();
  }
}
