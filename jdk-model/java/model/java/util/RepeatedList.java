package model.java.util;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;
import model.jprecheck.Values;

/** The lists of {@code Collections.emptyList}, {@code singletonList} and {@code nCopies}. */
@SharedIdentity
final class RepeatedList extends AbstractList
    implements java.util.RandomAccess, java.io.Serializable {
  private final Object element;

  /** Only {@code nCopies} leaves the bulk operations to the inherited methods. */
  private final boolean isCopies;

  RepeatedList(int size, Object element, boolean isCopies) {
    count = size;
    this.element = element;
    this.isCopies = isCopies;
  }

  public int size() { return count; }
  public int indexOf(Object wanted) { return contains(wanted) ? 0 : -1; }
  public int lastIndexOf(Object wanted) { return contains(wanted) ? count - 1 : -1; }
  public boolean contains(Object wanted) { return count > 0 && Values.matches(wanted, element); }
  public Iterator iterator() { return new Cursor(this); }

  public Object get(int index) {
    if (index < 0 || index >= count) throw Fail.index();
    return element;
  }

  public boolean equals(Object other) { return Cells.listEquals(withPlainElement(), other); }
  public int hashCode() { return Cells.listHashCode(withPlainElement()); }

  /** Some JDKs ask the element of {@code nCopies} once for all its copies. */
  private RepeatedList withPlainElement() {
    if (isCopies && !Values.isPlain(element)) Fail.inherited();
    return this;
  }

  public void sort(Comparator order) {
    if (isCopies) super.sort(order);
  }

  public boolean removeIf(Predicate<Object> test) {
    if (!isCopies && count == 1) throw Fail.unsupported();
    return super.removeIf(test);
  }

  public void replaceAll(UnaryOperator<Object> operator) {
    if (!isCopies && count == 1) throw Fail.unsupported();
    super.replaceAll(operator);
  }

  boolean isJdk() { return true; }
  RuntimeException pastTheEnd() { return isCopies ? Fail.wrapping(Fail.noElement()) : Fail.noElement(); }
  Object visit(int index) { return element; }
  void deleteCells(int from, int to) { throw Fail.unsupported(); }

  void beforeWrite() {
    if (!isCopies && count == 1) throw Fail.unsupported();
  }
}
