package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class TreeMap extends AbstractMap implements NavigableMap {
  private SortedTable table;

  public TreeMap() { this((Comparator) null); }

  public TreeMap(Comparator order) {
    Fail.ifOverriding(this, TreeMap.class);
    table = new SortedTable(true, order);
  }

  public TreeMap(Map source) {
    this();
    putAll(source);
  }

  public TreeMap(SortedMap source) {
    this(source.comparator());
    appendAll(source);
  }

  //# include TableMap

  public Comparator comparator() { return table.order; }
  public Object firstKey() { return table.key(0); }
  public Object lastKey() { return table.key(table.last()); }
  public Object floorKey(Object key) { return table.keyOrNull(table.floor(key)); }
  public Object ceilingKey(Object key) { return table.keyOrNull(table.ceiling(key)); }
  public Object lowerKey(Object key) { return table.keyOrNull(table.lower(key)); }
  public Object higherKey(Object key) { return table.keyOrNull(table.higher(key)); }
  public Entry firstEntry() { return table.entryOrNull(0); }
  public Entry lastEntry() { return table.entryOrNull(table.last()); }
  public Entry floorEntry(Object key) { return table.entryOrNull(table.floor(key)); }
  public Entry ceilingEntry(Object key) { return table.entryOrNull(table.ceiling(key)); }
  public Entry lowerEntry(Object key) { return table.entryOrNull(table.lower(key)); }
  public Entry higherEntry(Object key) { return table.entryOrNull(table.higher(key)); }
  public Entry pollFirstEntry() { return table.pollEntry(0); }
  public Entry pollLastEntry() { return table.pollEntry(table.last()); }
  public Set keySet() { return new SortedKeyView(table); }
  public NavigableSet navigableKeySet() { return new SortedKeyView(table); }
  public NavigableSet descendingKeySet() { return new RangeSet(table.whole().reversed()); }
  public NavigableMap descendingMap() { return new SortedMapView(table.whole().reversed()); }
  public SortedMap headMap(Object to) { return headMap(to, false); }
  public SortedMap tailMap(Object from) { return tailMap(from, true); }
  public SortedMap subMap(Object from, Object to) { return subMap(from, true, to, false); }

  public NavigableMap headMap(Object to, boolean inclusive) {
    return new SortedMapView(table.whole().head(to, inclusive));
  }

  public NavigableMap tailMap(Object from, boolean inclusive) {
    return new SortedMapView(table.whole().tail(from, inclusive));
  }

  public NavigableMap subMap(Object from, boolean withFrom, Object to, boolean withTo) {
    return new SortedMapView(table.whole().part(from, withFrom, to, withTo));
  }

  Table jdkTable() { return table; }

  public Object putFirst(Object key, Object value) { throw Fail.unsupported(); }
  public Object putLast(Object key, Object value) { throw Fail.unsupported(); }

  public Object clone() {
    TreeMap copy = (TreeMap) Model.shallowCopy(this);
    copy.table = table.copy();
    return copy;
  }

  public void putAll(Map source) {
    int size = source.size();
    if (source instanceof SortedMap && table.trusts(size, ((SortedMap) source).comparator())) {
      appendAll(source);
    } else {
      super.putAll(source);
    }
  }

  private void appendAll(Map source) {
    if (!belongsToJdk(source)) Fail.inherited();
    for (Iterator all = source.entrySet().iterator(); all.hasNext(); ) {
      Entry entry = (Entry) all.next();
      table.insert(table.count, entry.getKey(), entry.getValue());
    }
  }
}
