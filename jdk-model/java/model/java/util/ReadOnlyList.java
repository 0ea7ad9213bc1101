package model.java.util;

import java.util.function.UnaryOperator;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
final class ReadOnlyList extends ReadOnlyCollection implements List, java.util.RandomAccess {
  private final List list;

  ReadOnlyList(List list) {
    super(list);
    this.list = list;
  }

  //# include ListRefusals

  public Object get(int index) { return list.get(index); }
  public int indexOf(Object wanted) { return list.indexOf(wanted); }
  public int lastIndexOf(Object wanted) { return list.lastIndexOf(wanted); }
  public List subList(int from, int to) { return new ReadOnlyList(list.subList(from, to)); }
  public boolean equals(Object other) { return other == this || list.equals(other); }
  public int hashCode() { return list.hashCode(); }
  public ListIterator listIterator() { return listIterator(0); }

  public ListIterator listIterator(int index) {
    Model.open("the list iterator of an unmodifiable view is not modelled");
    return null;
  }
}
