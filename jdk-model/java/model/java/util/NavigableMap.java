package model.java.util;

public interface NavigableMap extends SortedMap {
  //# for $near: lower, floor, ceiling, higher
  Object $nearKey(Object key);
  Entry $nearEntry(Object key);
  //# end
  Entry firstEntry();
  Entry lastEntry();
  Entry pollFirstEntry();
  Entry pollLastEntry();
  NavigableSet navigableKeySet();
  NavigableSet descendingKeySet();
  NavigableMap descendingMap();
  NavigableMap headMap(Object to, boolean withTo);
  NavigableMap tailMap(Object from, boolean withFrom);
  NavigableMap subMap(Object from, boolean withFrom, Object to, boolean withTo);

  default NavigableMap reversed() { return descendingMap(); }
}
