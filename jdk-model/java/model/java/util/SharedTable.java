package model.java.util;

/** The storage of a {@code ConcurrentHashMap}. */
public final class SharedTable extends Hashtable {
  public SharedTable() {
    super((Void) null);
    table.isConcurrent = true;
  }
}
