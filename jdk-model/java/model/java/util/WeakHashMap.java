package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import model.jprecheck.Fail;

public class WeakHashMap extends AbstractMap {
  private final WeakTable table = new WeakTable();

  public WeakHashMap() { this(0, 1); }
  public WeakHashMap(int capacity) { this(capacity, 1); }

  public WeakHashMap(int capacity, float loadFactor) {
    Fail.ifOverriding(this, WeakHashMap.class);
    HashTable.checkSizing(capacity, loadFactor);
    table.room = 0;
  }

  public WeakHashMap(Map source) {
    this();
    source.size();
    putAll(source);
  }

  public static WeakHashMap newWeakHashMap(int size) { return new WeakHashMap(size); }

  //# include BasicMap
}
