package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.SharedIdentity;

@SharedIdentity
final class SortedMapView extends AbstractMap implements NavigableMap, java.io.Serializable {
  private final SortedTable table;

  SortedMapView(SortedTable table) { this.table = table; }

  //# include TableMap
  //# include SortedTableMap
}
