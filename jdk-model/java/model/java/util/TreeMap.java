package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;

public class TreeMap extends AbstractMap implements NavigableMap {
  private final SortedTable table;

  public TreeMap() { this((Comparator) null); }

  public TreeMap(Comparator order) {
    Fail.ifSubclass(this, TreeMap.class);
    table = new SortedTable(true, order);
  }

  public TreeMap(Map source) {
    this();
    putAll(source);
  }

  public TreeMap(SortedMap source) {
    this(source.comparator());
    appendAll(source);
  }

  //# include TableMap
  //# include SortedTableMap

  public void putAll(Map source) {
    int size = source.size();
    if (source instanceof SortedMap && table.trusts(size, ((SortedMap) source).comparator())) {
      appendAll(source);
    } else {
      super.putAll(source);
    }
  }

  private void appendAll(Map source) {
    if (!belongsToJdk(source)) Fail.inherited();
    for (Iterator all = source.entrySet().iterator(); all.hasNext(); ) {
      Entry entry = (Entry) all.next();
      table.insert(table.count, entry.getKey(), entry.getValue());
    }
  }
}
