package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

/** A range of a TreeSet, or the keys of a range of a TreeMap. */
@SharedIdentity
final class RangeSet extends AbstractSet implements NavigableSet {
  private final Range range;

  RangeSet(Range range) { this.range = range; }

  public Comparator comparator() { return range.comparator(); }
  public int size() { return range.size(); }
  public boolean isEmpty() { return range.isEmpty(); }
  public boolean contains(Object key) { return range.admits(key) && range.table.has(key); }
  public void clear() { range.clear(); }
  public Iterator iterator() { return new RangeCursor(range, RangeCursor.KEYS); }
  public Iterator descendingIterator() { return new RangeCursor(range.reversed(), RangeCursor.KEYS); }
  public Object first() { return range.key(range.first()); }
  public Object last() { return range.key(range.last()); }
  public Object pollFirst() { return range.pollKey(range.first()); }
  public Object pollLast() { return range.pollKey(range.last()); }
  public NavigableSet descendingSet() { return new RangeSet(range.reversed()); }
  public SortedSet headSet(Object to) { return headSet(to, false); }
  public SortedSet tailSet(Object from) { return tailSet(from, true); }
  public SortedSet subSet(Object from, Object to) { return subSet(from, true, to, false); }
  public NavigableSet headSet(Object to, boolean withTo) { return new RangeSet(range.head(to, withTo)); }
  public NavigableSet tailSet(Object from, boolean withFrom) { return new RangeSet(range.tail(from, withFrom)); }

  public NavigableSet subSet(Object from, boolean withFrom, Object to, boolean withTo) {
    return new RangeSet(range.part(from, withFrom, to, withTo));
  }

  //# for $near: lower, floor, ceiling, higher
  public Object $near(Object key) { return range.table.keyOrNull(range.$near(key)); }
  //# end

  public boolean add(Object key) {
    if (range.table.values != null) throw Fail.unsupported();
    return range.tableFor(key).add(key);
  }

  /** The keys of a map ask for its size before and after. */
  public boolean remove(Object key) {
    if (range.table.values == null) return range.admits(key) && range.table.remove(key);
    int before = range.size();
    boolean removed = range.admits(key) && range.table.remove(key);
    return range.isLoose() ? range.size() != before : removed;
  }

  boolean isJdk() { return true; }
  boolean keepsItsSize() { return !range.isLoose(); }
  boolean bindsStreamsEarly() { return true; }
}
