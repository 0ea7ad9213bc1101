//# for $Kind $isReadOnly: ReadOnly true, Synchronized false
package model.java.util;

import model.jprecheck.SharedIdentity;

@SharedIdentity
class $KindSortedMap extends $KindMap implements SortedMap {
  private final SortedMap map;

  $KindSortedMap(SortedMap map) {
    super(map);
    this.map = map;
  }

  public Comparator comparator() { return map().comparator(); }
  public Object firstKey() { return map().firstKey(); }
  public Object lastKey() { return map().lastKey(); }
  public SortedMap headMap(Object to) { return new $KindSortedMap(map().headMap(to)); }
  public SortedMap tailMap(Object from) { return new $KindSortedMap(map().tailMap(from)); }
  public SortedMap subMap(Object from, Object to) { return new $KindSortedMap(map().subMap(from, to)); }

  private SortedMap map() {
    if (!$isReadOnly) SynchronizedCollection.requireOneThread();
    return map;
  }
}
