package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

public class LinkedHashMap extends HashMap {
  public LinkedHashMap() { this(0, 1, false); }
  public LinkedHashMap(int capacity) { this(capacity, 1, false); }
  public LinkedHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, false); }

  public LinkedHashMap(int capacity, float loadFactor, boolean followsAccess) {
    super(new LinkedTable(true), LinkedHashMap.class);
    HashTable.checkSizing(capacity, loadFactor);
    table.setLoadFactor(loadFactor);
    ((LinkedTable) table).followsAccess = followsAccess;
    allowEviction();
  }

  public LinkedHashMap(Map source) {
    super(new LinkedTable(true), LinkedHashMap.class);
    table.putAll(source);
    allowEviction();
  }

  private void allowEviction() {
    if (table.subclassed) ((LinkedTable) table).evictor = this;
  }

  //# include TableMap

  public Set keySet() { return new KeyView(table); }
  protected boolean removeEldestEntry(Entry eldest) { return false; }

  public static LinkedHashMap newLinkedHashMap(int size) { return new LinkedHashMap(size); }
  public Object putFirst(Object key, Object value) { return ((LinkedTable) table).putAt(true, key, value); }
  public Object putLast(Object key, Object value) { return ((LinkedTable) table).putAt(false, key, value); }

  //# for $end $End $isFirst: first First true, last Last false
  public Entry $endEntry() {
    int index = ((LinkedTable) table).end($isFirst);
    return index < 0 ? null : new ReadOnlyEntry(new SimpleEntry(table.met(index), table.value(index)));
  }

  public Entry poll$EndEntry() {
    Entry entry = $endEntry();
    if (entry != null) table.deleteVisited(((LinkedTable) table).end($isFirst));
    return entry;
  }
  //# end

  HashTable emptyTable() {
    LinkedTable empty = new LinkedTable(true);
    empty.followsAccess = ((LinkedTable) table).followsAccess;
    return empty;
  }

  void finishCopy() { allowEviction(); }
}
