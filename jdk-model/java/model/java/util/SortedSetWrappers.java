//# for $Kind $isReadOnly: ReadOnly true, Synchronized false
package model.java.util;

import model.jprecheck.SharedIdentity;

@SharedIdentity
class $KindSortedSet extends $KindSet implements SortedSet {
  private final SortedSet set;

  $KindSortedSet(SortedSet set) {
    super(set);
    this.set = set;
  }

  public Comparator comparator() { return set().comparator(); }
  public Object first() { return set().first(); }
  public Object last() { return set().last(); }
  public SortedSet headSet(Object to) { return new $KindSortedSet(set().headSet(to)); }
  public SortedSet tailSet(Object from) { return new $KindSortedSet(set().tailSet(from)); }
  public SortedSet subSet(Object from, Object to) { return new $KindSortedSet(set().subSet(from, to)); }

  private SortedSet set() {
    if (!$isReadOnly) SynchronizedCollection.requireOneThread();
    return set;
  }
}
