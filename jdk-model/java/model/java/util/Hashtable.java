package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class Hashtable extends Dictionary implements Map {
  StrictTable table = new StrictTable(true);

  public Hashtable() {
    if (getClass() != Properties.class) Fail.ifOverriding(this, Hashtable.class);
    table.isOfProperties = this instanceof Properties;
  }

  Hashtable(Void forAnotherModel) {}

  public Hashtable(int capacity) {
    this();
    HashTable.checkSizing(capacity, 1);
  }

  public Hashtable(int capacity, float loadFactor) {
    this();
    HashTable.checkSizing(capacity, loadFactor);
  }

  public Hashtable(Map source) {
    this();
    table.putAll(source);
  }

  //# include TableMap synchronized
  //# include StrictMap synchronized

  public Set keySet() { return new KeyView(table); }
  public synchronized boolean equals(Object other) { return AbstractMap.areEqual(this, other); }

  public synchronized int hashCode() {
    // The JDK guards against a table that holds itself.
    if (!AbstractCollection.areValues(table.values, table.count)) Fail.inherited();
    return AbstractMap.hash(this);
  }

  public synchronized Object clone() {
    if (table.isDamaged()) Fail.reentered();
    Hashtable copy = (Hashtable) Model.shallowCopy(this);
    copy.table = new StrictTable(true);
    for (int i = 0; i < table.count; i++) copy.table.insert(i, table.cell(i), table.value(i));
    return copy;
  }
}
