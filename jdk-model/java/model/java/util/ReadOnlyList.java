package model.java.util;

import java.util.function.UnaryOperator;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
class ReadOnlyList extends ReadOnlyCollection implements List {
  private final List list;

  @SharedIdentity
  private static final class Indexed extends ReadOnlyList implements java.util.RandomAccess {
    Indexed(List list) { super(list); }
  }

  static List of(List list) {
    return list instanceof java.util.RandomAccess ? new Indexed(list) : new ReadOnlyList(list);
  }

  private ReadOnlyList(List list) {
    super(list);
    this.list = list;
  }

  //# include ListRefusals

  public Object get(int index) { return list.get(index); }
  public int indexOf(Object wanted) { return list.indexOf(wanted); }
  public int lastIndexOf(Object wanted) { return list.lastIndexOf(wanted); }
  public List subList(int from, int to) { return of(list.subList(from, to)); }
  public boolean equals(Object other) { return other == this || list.equals(other); }
  public int hashCode() { return list.hashCode(); }
  public ListIterator listIterator() { return listIterator(0); }
  public ListIterator listIterator(int at) { return new ReadOnlyListCursor(list.listIterator(at)); }
}
