package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;

public class Hashtable extends Dictionary implements Map {
  final StrictTable table = new StrictTable(true);

  public Hashtable() {
    if (getClass() != Properties.class) Fail.ifSubclass(this, Hashtable.class);
  }

  public Hashtable(int capacity) {
    this();
    HashTable.checkSizing(capacity, 1);
  }

  public Hashtable(Map source) {
    this();
    table.putAll(source);
  }

  //# include TableMap
  //# include StrictMap

  public Set keySet() { return new KeyView(table); }
}
