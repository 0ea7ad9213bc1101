package model.java.util;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The view of {@code List.reversed}. */
class ReversedList extends AbstractCollection implements List {
  private final List base;

  private static final class Indexed extends ReversedList implements java.util.RandomAccess {
    Indexed(List base) { super(base); }
  }

  static List of(List base) {
    if (!belongsToJdk(base)) Fail.inherited();
    return base instanceof java.util.RandomAccess ? new Indexed(base) : new ReversedList(base);
  }

  private ReversedList(List base) { this.base = base; }

  public List reversed() { return base; }
  public int size() { return base.size(); }
  public boolean contains(Object wanted) { return base.contains(wanted); }
  public boolean containsAll(Collection wanted) { return base.containsAll(wanted); }
  public Object get(int index) { return base.get(mirrored(index, 1)); }
  public Object set(int index, Object element) { return base.set(mirrored(index, 1), element); }
  public Object remove(int index) { return base.remove(mirrored(index, 1)); }
  public void add(int index, Object element) { base.add(mirrored(index, 0), element); }
  public int indexOf(Object wanted) { return mirroredIfFound(base.lastIndexOf(wanted)); }
  public int lastIndexOf(Object wanted) { return mirroredIfFound(base.indexOf(wanted)); }
  public void clear() { base.clear(); }
  public boolean removeIf(Predicate<Object> test) { return base.removeIf(test); }
  public void replaceAll(UnaryOperator<Object> operator) { base.replaceAll(operator); }
  public void sort(Comparator order) { base.sort(Collections.reverseOrder(order)); }
  public boolean equals(Object other) { return Cells.listEquals(this, other); }
  public int hashCode() { return Cells.listHashCode(this); }

  public boolean add(Object element) {
    base.add(0, element);
    return true;
  }

  public Object[] toArray(Object[] target) { return new ArrayView(toArray()).toArray(target); }

  public Iterator iterator() {
    ListIterator place = base.listIterator(base.size());
    return new Iterator() {
      public boolean hasNext() { return place.hasPrevious(); }
      public Object next() { return place.previous(); }
      public void remove() { place.remove(); }
    };
  }

  public ListIterator listIterator() { throw refuse(); }
  public ListIterator listIterator(int index) { throw refuse(); }
  public List subList(int from, int to) { throw refuse(); }
  public boolean addAll(Collection elements) { throw refuse(); }
  public boolean addAll(int index, Collection elements) { throw refuse(); }

  private static RuntimeException refuse() {
    Model.open("this method is not modelled for a reversed list");
    return Fail.unsupported();
  }

  /** The base's index of an element, which has the width 1, or of a gap. */
  private int mirrored(int index, int width) {
    int last = base.size() - width;
    if (index < 0 || index > last) throw Fail.index();
    return last - index;
  }

  private int mirroredIfFound(int index) { return index < 0 ? -1 : base.size() - 1 - index; }

  boolean isJdk() { return true; }
}
