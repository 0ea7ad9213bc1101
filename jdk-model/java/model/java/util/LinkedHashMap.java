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
}
