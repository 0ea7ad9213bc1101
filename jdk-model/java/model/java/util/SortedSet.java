package model.java.util;

import model.jprecheck.Fail;

public interface SortedSet extends Set {
  Comparator comparator();
  Object first();
  Object last();
  SortedSet headSet(Object to);
  SortedSet tailSet(Object from);
  SortedSet subSet(Object from, Object to);

  default java.util.Spliterator<Object> spliterator() { return Traversal.of(this); }
  default void addFirst(Object element) { throw Fail.unsupported(); }
  default void addLast(Object element) { throw Fail.unsupported(); }
  default Object getFirst() { return first(); }
  default Object getLast() { return last(); }

  //# for $End $end: First first, Last last
  default Object remove$End() {
    Object element = $end();
    remove(element);
    return element;
  }
  //# end
}
