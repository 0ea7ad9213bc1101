package model.java.util;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Lets the collectors work on the storage of a map. */
public final class Groups {
  private Groups() {}

  public static Object checked(Object map) {
    if (!(map instanceof Map) || map instanceof SortedMapView || map instanceof FixedMap) Fail.inherited();
    if (Table.of((Map) map) == null || Table.of((Map) map) instanceof WeakTable) Fail.inherited();
    if (!((Map) map).isEmpty()) Model.open("grouping into a map that is not empty");
    return map;
  }

  public static void add(Object map, Object key, Supplier<Object> start, UnaryOperator<Object> add) {
    Table.of((Map) map).group(key, start, add);
  }

  public static void finish(Object map, UnaryOperator<Object> finish) { Table.of((Map) map).finishGroups(finish); }
}
