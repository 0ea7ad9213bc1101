package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Model;

/** What has left a collection. The JDK may still reach it through an old array or a detached node. */
final class Former {
  private final Object[] all = Model.cells();
  private int count;

  /** Returns the record, which it makes if there is none yet. */
  static Former keep(Former former, Object[] cells, int from, int count) {
    if (count <= 0) return former;
    if (former == null) former = new Former();
    // The JDK cannot reach more than fits, so some choice of what to forget loses nothing.
    int room = Integer.MAX_VALUE - count;
    int at = former.count <= room ? former.count : Any.between(0, room);
    Model.copy(cells, from, former.all, at, count);
    if (at + count > former.count) former.count = at + count;
    return former;
  }

  Object pick() { return Model.get(all, Any.between(0, count - 1)); }
}
