package model.java.util;

import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** A range of a TreeMap. */
@SharedIdentity
final class SortedMapView extends AbstractMap implements NavigableMap, java.io.Serializable {
  private final Range range;
  private final SortedTable table;

  SortedMapView(Range range) {
    this.range = range;
    table = range.table;
  }

  public Comparator comparator() { return range.comparator(); }
  public int size() { return range.size(); }
  public boolean isEmpty() { return range.isEmpty(); }
  public boolean containsKey(Object key) { return range.admits(key) && table.has(key); }
  public Object get(Object key) { return range.admits(key) ? table.get(key) : null; }
  public Object put(Object key, Object value) { return range.tableFor(key).put(key, value); }
  public Object remove(Object key) { return range.admits(key) ? table.removeKey(key) : null; }
  public void clear() { range.clear(); }
  public Object firstKey() { return range.key(range.first()); }
  public Object lastKey() { return range.key(range.last()); }
  public Entry firstEntry() { return table.entryOrNull(range.first()); }
  public Entry lastEntry() { return table.entryOrNull(range.last()); }
  public Entry pollFirstEntry() { return range.pollEntry(range.first()); }
  public Entry pollLastEntry() { return range.pollEntry(range.last()); }
  public Set keySet() { return new RangeSet(range); }
  public NavigableSet navigableKeySet() { return new RangeSet(range); }
  public NavigableSet descendingKeySet() { return new RangeSet(range.reversed()); }
  public NavigableMap descendingMap() { return new SortedMapView(range.reversed()); }
  public SortedMap headMap(Object to) { return headMap(to, false); }
  public SortedMap tailMap(Object from) { return tailMap(from, true); }
  public SortedMap subMap(Object from, Object to) { return subMap(from, true, to, false); }
  public NavigableMap headMap(Object to, boolean withTo) { return new SortedMapView(range.head(to, withTo)); }
  public NavigableMap tailMap(Object from, boolean with) { return new SortedMapView(range.tail(from, with)); }
  public Collection values() { return new RangeValues(); }
  public Set entrySet() { return new Pairs(); }

  public NavigableMap subMap(Object from, boolean withFrom, Object to, boolean withTo) {
    return new SortedMapView(range.part(from, withFrom, to, withTo));
  }

  //# for $near: lower, floor, ceiling, higher
  public Object $nearKey(Object key) { return table.keyOrNull(range.$near(key)); }
  public Entry $nearEntry(Object key) { return table.entryOrNull(range.$near(key)); }
  //# end

  // Recent JDKs hand these to the whole map, and older ones build them from get and put.

  public Object putIfAbsent(Object key, Object value) {
    return Model.jdkAtMost(14) ? super.putIfAbsent(key, value) : range.tableFor(key).putIfAbsent(key, value);
  }

  public Object merge(Object key, Object value, BiFunction<Object, Object, Object> merger) {
    return Model.jdkAtMost(14) ? super.merge(key, value, merger) : range.tableFor(key).merge(key, value, merger);
  }

  public Object computeIfAbsent(Object key, Function<Object, Object> maker) {
    if (Model.jdkAtMost(14)) return super.computeIfAbsent(key, maker);
    return range.admits(key) ? table.computeIfAbsent(key, maker) : nothing(maker.apply(key));
  }

  public Object compute(Object key, BiFunction<Object, Object, Object> maker) {
    if (Model.jdkAtMost(14)) return super.compute(key, maker);
    return range.admits(key) ? table.compute(key, maker, false) : nothing(maker.apply(key, null));
  }

  public Object computeIfPresent(Object key, BiFunction<Object, Object, Object> maker) {
    if (Model.jdkAtMost(14)) return super.computeIfPresent(key, maker);
    return range.admits(key) ? table.compute(key, maker, true) : null;
  }

  /** The value that was computed for a key outside the range. */
  private static Object nothing(Object value) {
    if (value != null) throw Fail.argument();
    return null;
  }

  Table jdkTable() { return table; }

  @SharedIdentity
  private final class RangeValues extends AbstractCollection {
    public int size() { return range.size(); }
    public boolean isEmpty() { return range.isEmpty(); }
    public void clear() { range.clear(); }
    public Iterator iterator() { return new RangeCursor(range, RangeCursor.VALUES); }

    boolean isJdk() { return true; }
    boolean keepsItsSize() { return !range.isLoose(); }
  }

  @SharedIdentity
  private final class Pairs extends AbstractSet {
    public int size() { return range.size(); }
    public boolean isEmpty() { return range.isEmpty(); }
    public void clear() { range.clear(); }
    public Iterator iterator() { return new RangeCursor(range, RangeCursor.ENTRIES); }
    public boolean contains(Object entry) { return isInRange(entry) && new EntryView(table).contains(entry); }
    public boolean remove(Object entry) { return isInRange(entry) && new EntryView(table).remove(entry); }

    private boolean isInRange(Object entry) { return entry instanceof Entry && range.admits(EntryView.keyOf(entry)); }

    boolean isJdk() { return true; }
    boolean keepsItsSize() { return !range.isLoose(); }
  }
}
