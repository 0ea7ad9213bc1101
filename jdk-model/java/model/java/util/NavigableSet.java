package model.java.util;

import model.jprecheck.Fail;

public interface NavigableSet extends SortedSet {
  Object lower(Object key);
  Object floor(Object key);
  Object ceiling(Object key);
  Object higher(Object key);
  Object pollFirst();
  Object pollLast();
  Iterator descendingIterator();
  NavigableSet descendingSet();
  NavigableSet headSet(Object to, boolean withTo);
  NavigableSet tailSet(Object from, boolean withFrom);
  NavigableSet subSet(Object from, boolean withFrom, Object to, boolean withTo);

  default NavigableSet reversed() { return descendingSet(); }

  //# for $End: First, Last
  default Object remove$End() {
    if (isEmpty()) throw Fail.noElement();
    return poll$End();
  }
  //# end
}
