package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

public class HashMap extends AbstractMap {
  final HashTable table;

  public HashMap() { this(16); }
  public HashMap(int capacity) { this(capacity, 1); }

  public HashMap(int capacity, float loadFactor) {
    this(new HashTable(true), HashMap.class);
    HashTable.checkSizing(capacity, loadFactor);
    table.room = capacity / 4 * 3;
    table.setLoadFactor(loadFactor);
  }

  public HashMap(Map source) {
    this(0);
    table.putAll(source);
  }

  HashMap(HashTable table, Class<?> modelled) {
    this.table = table;
    if (getClass() != modelled) table.subclassed = true;
  }

  //# include TableMap

  public Set keySet() { return new KeyView(table); }
  public void putAll(Map source) { table.putAll(source); }

  Table jdkTable() { return table.subclassed ? null : table; }
}
