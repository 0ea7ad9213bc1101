package model.java.util;

import java.util.function.UnaryOperator;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public interface List extends Collection {
  Object get(int index);
  Object set(int index, Object element);
  void add(int index, Object element);
  boolean addAll(int index, Collection elements);
  Object remove(int index);
  int indexOf(Object wanted);
  int lastIndexOf(Object wanted);
  ListIterator listIterator();
  ListIterator listIterator(int index);
  List subList(int from, int to);

  default void replaceAll(UnaryOperator<Object> operator) {
    Fail.ifNull(operator);
    for (ListIterator all = listIterator(); all.hasNext(); ) all.set(operator.apply(all.next()));
  }

  default void sort(Comparator order) {
    Object[] elements = toArray();
    Sorting.sort(elements, 0, elements.length, order);
    ListIterator all = listIterator();
    for (Object element : elements) {
      all.next();
      all.set(element);
    }
  }

  default java.util.Spliterator<Object> spliterator() { return Traversal.of(this); }
  default List reversed() { return ReversedList.of(this); }
  default void addFirst(Object element) { add(0, element); }
  default void addLast(Object element) { add(element); }

  default Object getFirst() {
    if (isEmpty()) throw Fail.noElement();
    return get(0);
  }

  default Object getLast() {
    if (isEmpty()) throw Fail.noElement();
    return get(size() - 1);
  }

  default Object removeFirst() {
    if (isEmpty()) throw Fail.noElement();
    return remove(0);
  }

  default Object removeLast() {
    if (isEmpty()) throw Fail.noElement();
    return remove(size() - 1);
  }

  static List copyOf(Collection elements) {
    if (elements instanceof FixedList && ((FixedList) elements).isItsOwnCopy()) return (List) elements;
    // Recent JDKs ask first.
    if (!AbstractCollection.belongsToJdk(elements) && Model.anyBoolean() && elements.isEmpty()) return of();
    return of(Cells.elementsOf(elements));
  }

  static List of(Object[] elements) { return FixedList.withoutNulls(elements); }

  //# for $Self: List
  //# include Factories
  //# end
}
