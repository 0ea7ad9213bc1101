package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;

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

  public Entry firstEntry() { return end(0); }
  public Entry lastEntry() { return end(table.count - 1); }

  private Entry end(int index) {
    if (table.subclassed) Fail.inherited();
    if (table.isDamaged()) Fail.reentered();
    if (table.count == 0) return null;
    return new ReadOnlyEntry(new SimpleEntry(table.cell(index), table.value(index)));
  }
}
