//# for $Kind $isReadOnly: ReadOnly true, Synchronized false
package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

@SharedIdentity
final class $KindNavigableMap extends $KindSortedMap implements NavigableMap {
  private final NavigableMap map;

  $KindNavigableMap(NavigableMap map) {
    super(map);
    this.map = map;
  }

  public Object lowerKey(Object key) { return map().lowerKey(key); }
  public Entry lowerEntry(Object key) { return wrap(map().lowerEntry(key)); }
  public Object floorKey(Object key) { return map().floorKey(key); }
  public Entry floorEntry(Object key) { return wrap(map().floorEntry(key)); }
  public Object ceilingKey(Object key) { return map().ceilingKey(key); }
  public Entry ceilingEntry(Object key) { return wrap(map().ceilingEntry(key)); }
  public Object higherKey(Object key) { return map().higherKey(key); }
  public Entry higherEntry(Object key) { return wrap(map().higherEntry(key)); }
  public Entry firstEntry() { return wrap(map().firstEntry()); }
  public Entry lastEntry() { return wrap(map().lastEntry()); }
  public Entry pollFirstEntry() { return writable().pollFirstEntry(); }
  public Entry pollLastEntry() { return writable().pollLastEntry(); }
  public Set keySet() { return $isReadOnly ? super.keySet() : navigableKeySet(); }
  public NavigableSet navigableKeySet() { return new $KindNavigableSet(map().navigableKeySet()); }
  public NavigableSet descendingKeySet() { return new $KindNavigableSet(map().descendingKeySet()); }
  public NavigableMap descendingMap() { return wrap(map().descendingMap()); }
  public NavigableMap headMap(Object to, boolean withTo) { return wrap(map().headMap(to, withTo)); }
  public NavigableMap tailMap(Object from, boolean withFrom) { return wrap(map().tailMap(from, withFrom)); }
  public SortedMap headMap(Object to) { return $isReadOnly ? super.headMap(to) : headMap(to, false); }
  public SortedMap tailMap(Object from) { return $isReadOnly ? super.tailMap(from) : tailMap(from, true); }

  public SortedMap subMap(Object from, Object to) {
    return $isReadOnly ? super.subMap(from, to) : subMap(from, true, to, false);
  }

  public NavigableMap subMap(Object from, boolean withFrom, Object to, boolean withTo) {
    return wrap(map().subMap(from, withFrom, to, withTo));
  }

  private static NavigableMap wrap(NavigableMap view) { return new $KindNavigableMap(view); }
  private static Entry wrap(Entry entry) { return $isReadOnly && entry != null ? new ReadOnlyEntry(entry) : entry; }

  private NavigableMap writable() {
    if ($isReadOnly) throw Fail.unsupported();
    return map();
  }

  private NavigableMap map() {
    if (!$isReadOnly) SynchronizedCollection.requireOneThread();
    return map;
  }
}
