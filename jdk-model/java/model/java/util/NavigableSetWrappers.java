//# for $Kind $isReadOnly: ReadOnly true, Synchronized false
package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

@SharedIdentity
final class $KindNavigableSet extends $KindSortedSet implements NavigableSet {
  private final NavigableSet set;

  $KindNavigableSet(NavigableSet set) {
    super(set);
    this.set = set;
  }

  public Object lower(Object key) { return set().lower(key); }
  public Object floor(Object key) { return set().floor(key); }
  public Object ceiling(Object key) { return set().ceiling(key); }
  public Object higher(Object key) { return set().higher(key); }
  public Object pollFirst() { return writable().pollFirst(); }
  public Object pollLast() { return writable().pollLast(); }
  public Iterator descendingIterator() { return descendingSet().iterator(); }
  public NavigableSet descendingSet() { return wrap(set().descendingSet()); }
  public NavigableSet headSet(Object to, boolean withTo) { return wrap(set().headSet(to, withTo)); }
  public NavigableSet tailSet(Object from, boolean withFrom) { return wrap(set().tailSet(from, withFrom)); }
  public SortedSet headSet(Object to) { return $isReadOnly ? super.headSet(to) : headSet(to, false); }
  public SortedSet tailSet(Object from) { return $isReadOnly ? super.tailSet(from) : tailSet(from, true); }

  public SortedSet subSet(Object from, Object to) {
    return $isReadOnly ? super.subSet(from, to) : subSet(from, true, to, false);
  }

  public NavigableSet subSet(Object from, boolean withFrom, Object to, boolean withTo) {
    return wrap(set().subSet(from, withFrom, to, withTo));
  }

  private static NavigableSet wrap(NavigableSet view) { return new $KindNavigableSet(view); }

  private NavigableSet writable() {
    if ($isReadOnly) throw Fail.unsupported();
    return set();
  }

  private NavigableSet set() {
    if (!$isReadOnly) SynchronizedCollection.requireOneThread();
    return set;
  }
}
