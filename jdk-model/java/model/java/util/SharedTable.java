package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Model;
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
  public boolean isShared() { return Threads.isShared(table); }
  public boolean isContested() { return Threads.isContested(table) || Threads.isContested(table.values); }

  /** For a proof. A walk may reach a key that has left, through the links that its node keeps. */
  public void beginWalk() {
    table.everWatched = table.keepsFormer = true;
    table.retire(0, table.count);
    table.retireValues(0, table.count);
  }

  /** For a proof: any entry that the owner of this table has or had. The caller has another way on. */
  public Entry someEntry(Map owner) {
    return new LooseEntry(owner, table.someElement(), table.someKeptValue());
  }

  /** It may also drop none. */
  public void dropAny() {
    if (table.count > 0 && Model.anyBoolean()) table.delete(table.someIndex());
  }
}
