package model.java.util;

import model.jprecheck.Model;

/** A range of a sorted table, or its reverse: a copy that serves while neither side is changed. */
final class SortedSlice extends SortedTable {
  private final SortedTable source;
  private final Watch watch;

  SortedSlice(SortedTable source, int from, int to, boolean reversed) {
    super(source.values != null, reversed ? Collections.reverseOrder(source.order) : source.order);
    if (source instanceof SortedSlice) refuse();
    this.source = source;
    watch = new Watch(source);
    source.hasEntries = true;
    for (int i = from; i < to; i++) {
      int index = reversed ? to - 1 - i : i;
      insert(count, source.cell(index), values == null ? null : source.value(index));
    }
  }

  static void refuse() { Model.open("a view of a sorted collection is only modelled for reading"); }

  private void requireCurrent() {
    if (watch.stale || source.overwritten) refuse();
  }

  public int size() {
    requireCurrent();
    return count;
  }

  int find(Object key) {
    requireComparable(key);
    return super.find(key);
  }

  int search(Object key, int ifEqual) {
    requireComparable(key);
    return super.search(key, ifEqual);
  }

  /** An empty copy would not notice a key that does not fit the bounds. */
  private void requireComparable(Object key) {
    if (size() == 0 || !Sorting.isPlain(source.order, key)) refuse();
  }

  AbstractCollection root() {
    requireCurrent();
    return source;
  }

  Object visit(int index) {
    requireCurrent();
    return cell(index);
  }

  void beforeWrite() { refuse(); }
}
