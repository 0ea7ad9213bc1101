package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

public class HashMap extends AbstractMap {
  final Table table;

  public HashMap() { this(new HashTable(true), HashMap.class); }
  public HashMap(int capacity) { this(capacity, 1); }

  public HashMap(int capacity, float loadFactor) {
    this();
    HashTable.checkSizing(capacity, loadFactor);
  }

  public HashMap(Map source) {
    this();
    table.putAll(source);
  }

  HashMap(Table table, Class<?> modelled) {
    this.table = table;
    if (getClass() != modelled) table.subclassed = true;
  }

  //# include TableMap

  public Set keySet() { return new KeyView(table); }
  public void putAll(Map source) { table.putAll(source); }

  Table jdkTable() { return table.subclassed ? null : table; }
}
