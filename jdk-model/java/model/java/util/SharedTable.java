package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Threads;

/** The storage of a {@code ConcurrentHashMap}. It takes no monitor. */
public final class SharedTable extends Hashtable {
  public SharedTable() {
    super((Void) null);
    table.isConcurrent = true;
  }

  //# include TableMap
  //# include StrictMap

  public Set keySet() { return new KeyView(table); }
  public boolean isContested() { return Threads.isContested(table) || Threads.isContested(table.values); }

  /** For a proof: any entry of the map that owns this table, or null if there may be none. */
  public Entry someEntry(Map owner) {
    if (table.count == 0) return null;
    int index = table.someIndex();
    return new LooseEntry(owner, table.cell(index), table.value(index));
  }
}
