package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** Keys in the order of a comparator. */
final class SortedTable extends Table {
  final Comparator order;
  /** Whether comparing a stored key may run program code. */
  boolean hasOwnKeys;
  /** A range that holds all keys, or null. The analyzer does not know that the cells are in order. */
  Range bounds;

  SortedTable(boolean isMap, Comparator order) {
    super(isMap);
    this.order = order;
  }

  int find(Object key) {
    if (order == null) Fail.ifNull((Comparable<?>) key);
    int place = search(key, 0);
    return place < 0 && isPlain(key) ? missed(key, place) : place;
  }

  boolean isPlain(Object key) { return !hasOwnKeys && Sorting.isPlain(order, key); }

  void insert(int index, Object key, Object value) {
    if (!Values.isPlain(key)) hasOwnKeys = true;
    bounds = null;
    super.insert(index, key, value);
  }

  SortedTable copy() {
    SortedTable copy = new SortedTable(values != null, order);
    Model.copy(cells, 0, copy.cells, 0, count);
    if (values != null) Model.copy(values, 0, copy.values, 0, count);
    copy.count = count;
    copy.hasOwnKeys = hasOwnKeys;
    return copy;
  }

  int findToStore(Object key) {
    if (count > 0) return find(key);
    compareOnce(key, key);
    return -1;
  }

  int findToUpdate(Object key) {
    if (count == 0 && (key == null || !(key instanceof Comparable)) && order == null) {
      Model.open("JDKs differ in when an empty sorted map rejects a key");
    }
    return find(key);
  }

  int lookAgain(Object key, int place) {
    return !isPlain(key) && Model.anyBoolean() ? find(key) : place;
  }

  int findAgain(Object key, int place) { return count == 0 ? findToStore(key) : lookAgain(key, place); }

  /** The place of a key. A key that compares as equal counts as having the sign {@code ifEqual}. */
  int search(Object key, int ifEqual) {
    boolean plain = isPlain(key);
    int low = 0;
    int high = count;
    while (low < high) {
      // The shape of the JDK's tree is unspecified: any key in the range may be its root.
      int root = plain ? low : Any.between(low, high - 1);
      Object stored = Model.get(cells, root);
      int sign = plain ? Sorting.compare(order, key, stored) : compareOnce(key, stored);
      if (sign == 0) sign = ifEqual;
      if (sign == 0) return root;
      if (sign < 0) high = root;
      else low = root + 1;
    }
    return -1 - low;
  }

  int compareOnce(Object left, Object right) {
    Watch watch = new Watch(this);
    watch.assumeCurrent();
    int sign = Sorting.compare(order, left, right);
    watch.finish();
    return sign;
  }

  // Each gives an index, which is outside the table if there is no such key.
  final int last() { return size() - 1; }
  final int lower(Object key) { return -2 - search(key, -1); }
  final int higher(Object key) { return -1 - search(key, 1); }

  final int floor(Object key) {
    int place = search(key, 0);
    return place >= 0 ? place : -2 - place;
  }

  final int ceiling(Object key) {
    int place = search(key, 0);
    return place >= 0 ? place : -1 - place;
  }

  final Object keyOrNull(int index) { return index < 0 || index >= size() ? null : met(index); }

  final Object key(int index) {
    if (size() == 0) throw Fail.noElement();
    Object key = met(index);
    if (bounds != null) bounds.assumeAdmitted(key);
    return key;
  }

  final Map.Entry entryOrNull(int index) {
    if (index < 0 || index >= size()) return null;
    return new AbstractMap.SimpleImmutableEntry(cell(index), value(index));
  }

  final Object pollKey(int index) {
    beforeWrite();
    if (count == 0) return null;
    Object key = cell(index);
    delete(index);
    return key;
  }

  final Map.Entry pollEntry(int index) {
    Map.Entry entry = entryOrNull(index);
    pollKey(index);
    return entry;
  }

  /** Whether the JDK takes the source's keys in their order, without comparing them. */
  final boolean trusts(int sourceSize, Comparator sourceOrder) {
    return count == 0 && sourceSize > 0 && Values.same(sourceOrder, order);
  }

  Range whole() { return new Range(this); }

  boolean guardsCallbacks() { return Model.jdkAtLeast(15); }
}
