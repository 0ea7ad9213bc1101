package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class EnumMap extends AbstractMap {
  private EnumTable table;

  public EnumMap(Class<?> type) {
    Fail.ifOverriding(this, EnumMap.class);
    table = new EnumTable(true, type);
  }

  public EnumMap(EnumMap source) {
    this(source.table.type);
    table.putAll(source);
  }

  public EnumMap(Map source) {
    this(typeOf(source));
    putAll(source);
  }

  private static Class<?> typeOf(Map source) {
    if (source instanceof EnumMap) return ((EnumMap) source).table.type;
    if (source.isEmpty()) throw Fail.argument();
    return ((Enum<?>) source.keySet().iterator().next()).getDeclaringClass();
  }

  public EnumMap clone() {
    EnumMap copy = (EnumMap) Model.shallowCopy(this);
    copy.table = new EnumTable(true, table.type);
    copy.table.putAll(this);
    return copy;
  }

  public boolean equals(Object other) {
    if (!(other instanceof Map)) return false;
    // The JDK asks in its own way, which only plain values in another EnumMap cannot tell.
    if (!(other instanceof EnumMap) || !AbstractCollection.areValues(table.values, table.count)) Fail.inherited();
    return super.equals(other);
  }

  public int hashCode() { return super.hashCode(); }

  //# include TableMap

  public Object put(Enum<?> key, Object value) { return table.put(key, value); }
  public Set keySet() { return new KeyView(table); }
  public void putAll(Map source) { super.putAll(source); }
  public String toString() { return super.toString(); }

  Table jdkTable() { return table; }
}
