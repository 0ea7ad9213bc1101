package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/**
 * A live part of a sorted table, in either direction. Its ends are indices, which it finds again after a change.
 * Where the order runs program code it is <i>loose</i>: each use may compare any keys, and finds any ends.
 */
final class Range {
  final SortedTable table;
  private boolean hasLow;
  private Object low;
  private boolean withLow;
  private boolean hasHigh;
  private Object high;
  private boolean withHigh;
  boolean descends;

  private Watch watch;
  /** The index of the least key, and the one after the greatest. */
  int start;
  int end;

  Range(SortedTable table) { this.table = table; }

  Comparator comparator() { return descends ? Collections.reverseOrder(table.order) : table.order; }

  Range reversed() {
    Range reversed = copy();
    reversed.descends = !descends;
    return reversed;
  }

  Range head(Object to, boolean withTo) { return bounded(copy(), !descends, to, withTo).checked(); }
  Range tail(Object from, boolean withFrom) { return bounded(copy(), descends, from, withFrom).checked(); }

  Range part(Object from, boolean withFrom, Object to, boolean withTo) {
    return bounded(bounded(copy(), descends, from, withFrom), !descends, to, withTo).checked();
  }

  private Range copy() {
    Range copy = (Range) Model.shallowCopy(this);
    copy.watch = null;
    return copy;
  }

  private Range bounded(Range part, boolean isHigh, Object key, boolean inclusive) {
    // A bound that excludes its key may lie on one that does so too.
    if (inclusive ? !admits(key) : isBelow(key, true) || hasHigh && compare(high, key) < 0) throw Fail.argument();
    if (isHigh) {
      part.hasHigh = true;
      part.high = key;
      part.withHigh = inclusive;
    } else {
      part.hasLow = true;
      part.low = key;
      part.withLow = inclusive;
    }
    return part;
  }

  private Range checked() {
    int sign = compare(hasLow ? low : high, hasHigh ? high : low);
    if (hasLow && hasHigh && sign > 0) throw Fail.argument();
    return this;
  }

  private int compare(Object left, Object right) {
    if (Sorting.isPlain(table.order, left)) return Sorting.compare(table.order, left, right);
    return table.compareOnce(left, right);
  }

  private boolean isBelow(Object key, boolean inclusive) {
    if (!hasLow) return false;
    int sign = compare(key, low);
    return sign < 0 || sign == 0 && !inclusive;
  }

  private boolean isAbove(Object key, boolean inclusive) {
    if (!hasHigh) return false;
    int sign = compare(key, high);
    return sign > 0 || sign == 0 && !inclusive;
  }

  boolean admits(Object key) { return !isBelow(key, withLow) && !isAbove(key, withHigh); }

  SortedTable tableFor(Object key) {
    if (!admits(key)) throw Fail.argument();
    return table;
  }

  boolean isLoose() { return (hasLow || hasHigh) && !(table.isPlain(low) && table.isPlain(high)); }

  /** Brings the ends up to date. */
  Range current() {
    if (isLoose()) {
      compareSomehow(hasLow ? low : high);
      start = Any.between(0, table.count);
      end = Any.between(start, table.count);
    } else if (watch == null || watch.stale) {
      start = !hasLow ? 0 : withLow ? table.ceiling(low) : table.higher(low);
      end = !hasHigh ? table.count : Math.max(start, withHigh ? table.higher(high) : table.ceiling(high));
      watch = new Watch(table);
    }
    if (start < 0 || end < start || end > table.count) Model.halt();
    return this;
  }

  private void compareSomehow(Object key) {
    while (Model.anyBoolean()) table.compareOnce(someKey(key), someKey(key));
  }

  private Object someKey(Object key) {
    if (Model.anyBoolean()) return table.someElement();
    return hasLow && Model.anyBoolean() ? low : hasHigh && Model.anyBoolean() ? high : key;
  }

  int size() { return current().end - start; }
  boolean isEmpty() { return current().start >= end; }

  // Each gives an index of the table, or -1.

  int first() { return extreme(descends); }
  int last() { return extreme(!descends); }
  int lower(Object key) { return nearest(key, descends, false); }
  int floor(Object key) { return nearest(key, descends, true); }
  int ceiling(Object key) { return nearest(key, !descends, true); }
  int higher(Object key) { return nearest(key, !descends, false); }

  private int extreme(boolean isGreatest) { return isEmpty() ? -1 : isGreatest ? end - 1 : start; }

  private int nearest(Object key, boolean upwards, boolean inclusive) {
    if (isLoose() || (hasLow || hasHigh) && !table.isPlain(key)) {
      compareSomehow(key);
      return Any.between(-1, table.count - 1);
    }
    if (upwards ? isBelow(key, withLow) : isAbove(key, withHigh)) return extreme(!upwards);
    int index;
    if (upwards) index = inclusive ? table.ceiling(key) : table.higher(key);
    else index = inclusive ? table.floor(key) : table.lower(key);
    return index >= 0 && index < table.count && admits(table.cell(index)) ? index : -1;
  }

  Object key(int index) {
    if (index < 0) throw Fail.noElement();
    Object key = table.met(index);
    if (!isLoose()) assumeAdmitted(key);
    return key;
  }

  /** Tells the analyzer how a whole number of the range relates to the bounds. */
  void assumeAdmitted(Object key) {
    if (table.order != null) return;
    //# for $Box $type: Integer int, Long long
    if (key instanceof $Box && low instanceof $Box) {
      if (withLow ? ($type) key < ($type) low : ($type) key <= ($type) low) Model.halt();
    }
    if (key instanceof $Box && high instanceof $Box) {
      if (withHigh ? ($type) key > ($type) high : ($type) key >= ($type) high) Model.halt();
    }
    //# end
  }

  Object pollKey(int index) { return index < 0 ? null : table.pollKey(index); }
  Map.Entry pollEntry(int index) { return index < 0 ? null : table.pollEntry(index); }

  void clear() {
    int from = current().start;
    int to = end;
    if (from < to) table.deleteRange(from, to);
    if (!isLoose() && hasLow != hasHigh) table.bounds = outside();
  }

  /** The other keys of the table, for a range with one bound. */
  private Range outside() {
    Range rest = new Range(table);
    rest.hasLow = hasHigh;
    rest.low = high;
    rest.withLow = !withHigh;
    rest.hasHigh = hasLow;
    rest.high = low;
    rest.withHigh = !withLow;
    return rest;
  }
}
