package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** An iterator over the keys, the values or the entries of a range. */
@SharedIdentity
final class RangeCursor extends Cursor {
  static final int KEYS = 0;
  static final int VALUES = 1;
  static final int ENTRIES = 2;

  private final int part;
  private final int start;
  private final boolean descends;

  RangeCursor(Range range, int part) {
    super(range.current().table);
    this.part = part;
    start = range.start;
    limit = range.end - start;
    descends = range.descends;
  }

  public Object next() {
    driftIfBusy();
    if (stale) {
      drift(position >= limit);
      return stray();
    }
    if (position >= limit) throw Fail.noElement();
    Table table = (Table) owner;
    last = start + (descends ? limit - 1 - position : position);
    if (last < 0 || last >= table.count) Model.halt();
    position++;
    if (part == VALUES) return table.value(last);
    return part == KEYS ? table.met(last) : new TableEntry(table, table.met(last), last);
  }

  public void remove() {
    int visited = position;
    super.remove();
    position = visited - 1;
  }

  Object stray() {
    Table table = (Table) owner;
    return part == KEYS ? table.someElement() : part == VALUES ? table.someValue() : new TableEntry(table);
  }
}
