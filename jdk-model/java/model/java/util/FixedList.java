package model.java.util;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** The lists of {@code List.of} and {@code Stream.toList}. */
@SharedIdentity
public final class FixedList extends AbstractCollection
    implements List, java.util.RandomAccess, java.io.Serializable {
  final boolean allowsNull;
  private boolean isSubList;

  public FixedList(Object[] elements, boolean allowsNull) {
    Cells.initialize(this, elements);
    this.allowsNull = allowsNull;
  }

  static List withoutNulls(Object[] elements) {
    for (Object element : elements) Fail.ifNull(element);
    return new FixedList(elements, false);
  }

  //# include CellReading
  //# include Refusals
  //# include ListRefusals

  public boolean contains(Object wanted) { return indexOf(wanted) >= 0; }
  public int indexOf(Object wanted) { return Cells.indexOf(this, query(wanted)); }
  public int lastIndexOf(Object wanted) { return Cells.lastIndexOf(this, query(wanted)); }
  public Iterator iterator() { return new Cursor(this); }
  public ListIterator listIterator() { return new ListCursor(this, 0); }
  public ListIterator listIterator(int index) { return new ListCursor(this, index); }
  public boolean equals(Object other) { return Cells.listEquals(this, other); }
  public int hashCode() { return Cells.listHashCode(this); }

  public Object get(int index) {
    if (index >= 0 && index < count) return Model.get(cells, index);
    // Lists of one or two elements have no array.
    boolean hasArray = count > 2 || count == 0 || allowsNull;
    throw hasArray && Model.anyBoolean() ? Fail.arrayIndex() : Fail.index();
  }

  public List subList(int from, int to) {
    Cells.checkRange(from, to, count);
    Object[] range = new Object[to - from];
    Model.copy(cells, from, range, 0, range.length);
    FixedList subList = new FixedList(range, allowsNull);
    subList.isSubList = true;
    return subList;
  }

  public List reversed() { return ReadOnlyList.of(ReversedList.of(this)); }

  private Object query(Object wanted) {
    if (!allowsNull) Fail.ifNull(wanted);
    return wanted;
  }

  boolean isItsOwnCopy() { return !allowsNull && !isSubList; }
  boolean isJdk() { return true; }
  void beforeWrite() { throw Fail.unsupported(); }
}
