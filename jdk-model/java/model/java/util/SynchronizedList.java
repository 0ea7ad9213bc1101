package model.java.util;

import java.util.function.UnaryOperator;

class SynchronizedList extends SynchronizedCollection implements List {
  private final List list;

  static final class Indexed extends SynchronizedList implements java.util.RandomAccess {
    Indexed(List list, Object whole) { super(list, whole); }
  }

  static List of(List list) {
    return list instanceof java.util.RandomAccess ? new Indexed(list, null) : new SynchronizedList(list, null);
  }

  private SynchronizedList(List list, Object whole) {
    super(list, whole);
    this.list = list;
  }

  public ListIterator listIterator() { return list.listIterator(); }
  public ListIterator listIterator(int index) { return list.listIterator(index); }
  public Object get(int index) { synchronized (mutex) { return list.get(index); } }
  public Object set(int index, Object element) { synchronized (mutex) { return list.set(index, element); } }
  public void add(int index, Object element) { synchronized (mutex) { list.add(index, element); } }
  public Object remove(int index) { synchronized (mutex) { return list.remove(index); } }
  public int indexOf(Object wanted) { synchronized (mutex) { return list.indexOf(wanted); } }
  public int lastIndexOf(Object wanted) { synchronized (mutex) { return list.lastIndexOf(wanted); } }
  public void sort(Comparator order) { synchronized (mutex) { list.sort(order); } }
  public boolean equals(Object other) { synchronized (mutex) { return other == this || list.equals(other); } }
  public int hashCode() { synchronized (mutex) { return list.hashCode(); } }
  public void replaceAll(UnaryOperator<Object> operator) { synchronized (mutex) { list.replaceAll(operator); } }

  public boolean addAll(int index, Collection elements) {
    synchronized (mutex) { return list.addAll(index, elements); }
  }

  public List subList(int from, int to) {
    synchronized (mutex) {
      List range = list.subList(from, to);
      return this instanceof Indexed ? new Indexed(range, mutex) : new SynchronizedList(range, mutex);
    }
  }
}
