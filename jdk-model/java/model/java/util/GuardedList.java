package model.java.util;

import java.util.function.UnaryOperator;
import model.jprecheck.Fail;

class GuardedList extends GuardedCollection implements List {
  private final List list;

  static final class Indexed extends GuardedList implements java.util.RandomAccess {
    Indexed(List list, Class<?> type) { super(list, type); }
  }

  static List of(List list, Class<?> type) {
    return list instanceof java.util.RandomAccess ? new Indexed(list, type) : new GuardedList(list, type);
  }

  private GuardedList(List list, Class<?> type) {
    super(list, type);
    this.list = list;
  }

  public Object get(int index) { return list.get(index); }
  public Object set(int index, Object element) { return list.set(index, checked(type, element)); }
  public void add(int index, Object element) { list.add(index, checked(type, element)); }
  public boolean addAll(int index, Collection elements) { return list.addAll(index, checkedCopy(elements)); }
  public Object remove(int index) { return list.remove(index); }
  public int indexOf(Object wanted) { return list.indexOf(wanted); }
  public int lastIndexOf(Object wanted) { return list.lastIndexOf(wanted); }
  public void sort(Comparator order) { list.sort(order); }
  public boolean equals(Object other) { return other == this || list.equals(other); }
  public int hashCode() { return list.hashCode(); }
  public ListIterator listIterator() { return listIterator(0); }

  public List subList(int from, int to) {
    List range = list.subList(from, to);
    return this instanceof Indexed ? new Indexed(range, type) : new GuardedList(range, type);
  }

  public void replaceAll(UnaryOperator<Object> operator) {
    Fail.ifNull(operator);
    list.replaceAll(element -> checked(type, operator.apply(element)));
  }

  public ListIterator listIterator(int index) {
    ListIterator place = list.listIterator(index);
    return new ReadOnlyListCursor(place) {
      public void remove() { place.remove(); }
      public void set(Object element) { place.set(checked(type, element)); }
      public void add(Object element) { place.add(checked(type, element)); }
    };
  }
}
