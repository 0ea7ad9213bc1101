package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;

public class EnumMap extends AbstractMap {
  private final EnumTable table;

  public EnumMap(Class<?> type) {
    Fail.ifSubclass(this, EnumMap.class);
    table = new EnumTable(true, type);
  }

  public EnumMap(EnumMap source) {
    this(source.table.type);
    table.putAll(source);
  }

  //# include TableMap

  public Object put(Enum<?> key, Object value) { return table.put(key, value); }
  public Set keySet() { return new KeyView(table); }
  public void putAll(Map source) { super.putAll(source); }
  public String toString() { return super.toString(); }

  Table jdkTable() { return table; }
}
