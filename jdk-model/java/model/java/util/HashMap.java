package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Model;

public class HashMap extends AbstractMap {
  HashTable table;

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
    if (getClass() != modelled && !Model.onlyAdds(getClass())) table.subclassed = true;
  }

  //# include TableMap

  public Set keySet() { return new KeyView(table); }
  public void putAll(Map source) { table.putAll(source); }

  public static HashMap newHashMap(int size) { return new HashMap(size); }

  public Object clone() {
    HashMap copy = (HashMap) Model.shallowCopy(this);
    copy.table = emptyTable();
    copy.table.subclassed = table.subclassed;
    // The load factor is the original's.
    copy.table.setLoadFactor(table.room == 0 ? 0 : 1);
    copy.table.room = 0;
    copy.table.putAll(this);
    copy.finishCopy();
    return copy;
  }

  HashTable emptyTable() { return new HashTable(true); }
  void finishCopy() {}
  Table jdkTable() { return table.subclassed ? null : table; }
}
