package model.java.util;

import model.jprecheck.Fail;

public interface SortedMap extends Map {
  Comparator comparator();
  Object firstKey();
  Object lastKey();
  SortedMap headMap(Object to);
  SortedMap tailMap(Object from);
  SortedMap subMap(Object from, Object to);

  default Object putFirst(Object key, Object value) { throw Fail.unsupported(); }
  default Object putLast(Object key, Object value) { throw Fail.unsupported(); }
}
