package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** The maps of {@code Map.of}. */
@SharedIdentity
final class FixedMap extends AbstractMap implements java.io.Serializable {
  private final StrictTable table = new StrictTable(true);

  /** From keys and values in turn. */
  FixedMap(Object[] pairs) {
    table.frozen = true;
    table.mayNotHash = true;
    for (int i = 1; i < pairs.length; i += 2) define(Model.get(pairs, i - 1), Model.get(pairs, i));
  }

  void define(Object key, Object value) {
    Fail.ifNull(value);
    if (table.find(key) >= 0) throw table.duplicate(key);
    table.insert(table.count, key, value);
  }

  //# include TableMap

  public Set keySet() { return new KeyView(table); }
  public void putAll(Map source) { throw Fail.unsupported(); }

  Table jdkTable() { return table; }
}
