package model.java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** Algorithms on the cells of a JDK collection. */
final class Cells {
  private Cells() {}

  /** The result of a search that a callback has set adrift. */
  static final int LOST = -2;

  static int indexOf(AbstractCollection owner, Object wanted) { return index(find(owner, wanted, false)); }
  static int lastIndexOf(AbstractCollection owner, Object wanted) { return index(find(owner, wanted, true)); }

  private static int index(int found) { return found == LOST ? Any.between(-1, Integer.MAX_VALUE - 1) : found; }

  /** The index of an equal element, or -1, or {@code LOST}. */
  static int find(AbstractCollection owner, Object wanted, boolean backwards) {
    int size = owner.count;
    Watch watch = Values.isPlain(wanted) ? null : new Watch(owner.root());
    if (backwards) {
      for (int i = size - 1; i >= 0; i--) {
        int found = test(wanted, owner, i, watch);
        if (found != -1) return found;
      }
    } else {
      for (int i = 0; i < size; i++) {
        int found = test(wanted, owner, i, watch);
        if (found != -1) return found;
      }
    }
    if (watch != null) watch.release();
    return -1;
  }

  private static int test(Object wanted, AbstractCollection owner, int index, Watch watch) {
    if (watch == null) return Values.matches(wanted, owner.cell(index)) ? index : -1;
    watch.assumeCurrent();
    boolean matches = wanted.equals(owner.cell(index));
    if (watch.stale) {
      while (watch.goesOn()) wanted.equals(watch.stray());
      return LOST;
    }
    if (matches) watch.release();
    return matches ? index : -1;
  }

  static boolean deleteIfFound(AbstractCollection owner, int index) {
    if (index == LOST) {
      // A Vector checks the index again. The others may be left with a negative size.
      if (!(owner instanceof Vector)) Fail.reentered();
      owner.deleteSome();
      return Model.anyBoolean();
    }
    if (index < 0) return false;
    owner.deleteVisited(index);
    return true;
  }

  static Object[] toArray(AbstractCollection owner) {
    int size = owner.count;
    Object[] all = new Object[size];
    Model.copy(owner.cells, 0, all, 0, size);
    return all;
  }

  static Object[] toArray(AbstractCollection owner, Object[] target) {
    int size = owner.count;
    if (target.length < size) target = (Object[]) Model.newArrayLike(target, size);
    Values.store(owner.cells, 0, target, 0, size);
    if (size < target.length) target[size] = null;
    return target;
  }

  /** The elements of a collection that is about to be copied. The caller only reads the array. */
  static Object[] elementsOf(Collection source) {
    return source instanceof ArrayView ? ((ArrayView) source).cells : source.toArray();
  }

  static void initialize(AbstractCollection owner, Object[] elements) {
    owner.cells = Model.cells();
    Model.copy(elements, 0, owner.cells, 0, elements.length);
    owner.count = elements.length;
  }

  /** A copy of the same class, with the fields that a subclass adds. */
  static AbstractCollection copy(AbstractCollection owner) {
    AbstractCollection copy = (AbstractCollection) Model.shallowCopy(owner);
    copy.newestWatch = null;
    copy.everWatched = false;
    copy.cells = Model.cells();
    Model.copy(owner.cells, 0, copy.cells, 0, owner.count);
    return copy;
  }

  static boolean insertAll(AbstractCollection owner, int index, Object[] elements) {
    int size = owner.count;
    int added = elements.length;
    if (added == 0) return false;
    if (size > Integer.MAX_VALUE - added) throw Fail.outOfMemory();
    owner.noteChange();
    if (index < size) Model.copy(owner.cells, index, owner.cells, index + added, size - index);
    Model.copy(elements, 0, owner.cells, index, added);
    int total = size + added;
    if (total <= size || total < added) Model.halt();
    owner.count = total;
    return true;
  }

  static void forEach(AbstractCollection owner, Consumer<Object> action) {
    Fail.ifNull(action);
    Watch watch = new Watch(owner.root());
    int size = owner.count;
    for (int i = 0; i < size; i++) {
      action.accept(owner.cell(i));
      if (watch.stale) {
        watch.failOrDrift();
        while (watch.goesOn()) action.accept(watch.stray());
        return;
      }
    }
    watch.release();
  }

  /** Tests every element before it removes one, so an exception leaves the collection as it was. */
  static boolean removeIf(AbstractCollection owner, Predicate<Object> test) {
    Fail.ifNull(test);
    if (owner instanceof ArrayDeque && Model.jdkAtMost(8)) return removeOneByOne(owner, test);
    Watch watch = new Watch(owner.root());
    int size = owner.count;
    // Indices, because the test may set an element that it has passed.
    int[] kept = Model.intCells();
    Object[] survivors = owner.survivors = Model.cells();
    int keptCount = 0;
    for (int i = 0; i < size; i++) {
      watch.assumeCurrent();
      Object element = owner.cell(i);
      if (!test.test(element)) {
        if (keptCount > i) Model.halt();
        Model.set(survivors, keptCount, element);
        Model.set(kept, keptCount++, i);
      }
      if (watch.stale) Fail.reentered();
    }
    watch.release();
    boolean isAsTested = owner.survivors == survivors && !owner.isSorting;
    owner.survivors = null;
    if (isAsTested) {
      // New cells keep what the test has shown of their elements.
      if (keptCount < size) {
        owner.noteChange();
        owner.retire(0, size);
      }
      owner.cells = survivors;
      owner.count = keptCount;
    }
    if (keptCount >= size || isAsTested) return keptCount < size;
    owner.noteChange();
    for (int i = 0; i < keptCount; i++) {
      int from = Model.get(kept, i);
      if (from < i || from >= size) Model.halt();
      owner.setCell(i, owner.cell(from));
    }
    owner.retire(keptCount, size - keptCount);
    owner.count = keptCount;
    return true;
  }

  private static boolean removeOneByOne(AbstractCollection owner, Predicate<Object> test) {
    int before = owner.count;
    for (Iterator all = owner.iterator(); all.hasNext(); ) {
      if (test.test(all.next())) all.remove();
    }
    return owner.count != before;
  }

  /** {@code removeAll} and {@code retainAll} of the collections that work on an array. */
  static boolean removeWhere(AbstractCollection owner, Collection other, boolean contained) {
    Fail.ifNull(other);
    if (other == owner || other instanceof SubList) Fail.reentered();
    if (owner instanceof ArrayList) return compact(owner, other, contained);
    Predicate<Object> test = element -> other.contains(element) == contained;
    try {
      return Model.jdkAtMost(8) ? removeOneByOne(owner, test) : removeIf(owner, test);
    } catch (Throwable thrown) {
      if (!Fail.isOfTheJvm(thrown)) Model.open("an exception may leave a bulk removal half done");
      throw thrown;
    }
  }

  /** An ArrayList moves each element that stays at once, which the other collection can see. */
  private static boolean compact(AbstractCollection owner, Collection other, boolean contained) {
    Watch watch = new Watch(owner);
    int size = owner.count;
    int kept = 0;
    int tested = 0;
    try {
      for (; tested < size; tested++) {
        Object element = owner.cell(tested);
        boolean stays = other.contains(element) != contained;
        if (watch.stale) Fail.reentered();
        if (!stays) continue;
        if (kept > tested) Model.halt();
        if (kept < tested) owner.setCell(kept, Model.jdkAtMost(8) ? owner.cell(tested) : element);
        kept++;
      }
    } finally {
      watch.finish();
      if (kept < tested) owner.deleteCells(kept, tested);
    }
    return kept < size;
  }

  static void replaceAll(AbstractCollection owner, UnaryOperator<Object> operator) {
    Fail.ifNull(operator);
    Watch watch = new Watch(owner.root());
    int size = owner.count;
    for (int i = 0; i < size; i++) {
      watch.assumeCurrent();
      Object replacement = operator.apply(owner.cell(i));
      if (watch.stale) Fail.reentered();
      owner.setCell(i, replacement);
    }
    watch.release();
    owner.root().notePossibleChange();
  }

  static void sort(AbstractCollection owner, Comparator order) {
    Watch watch = new Watch(owner);
    watch.assumeCurrent();
    owner.isSorting = true;
    Sorting.sort(owner.cells, 0, owner.count, order);
    owner.isSorting = false;
    watch.finish();
    owner.noteChange();
  }

  /** Equality of two JDK lists. The JDKs differ in which calls of {@code equals} they save. */
  static boolean listEquals(List list, Object other) {
    if (!(other instanceof List)) return false;
    if (other == list) return true;
    if (!AbstractCollection.belongsToJdk(list) || !AbstractCollection.belongsToJdk(other)) {
      return equalsForeign(list, (List) other);
    }
    boolean sameSize = list.size() == ((List) other).size();
    Iterator theirs = ((List) other).iterator();
    for (Iterator ours = list.iterator(); ours.hasNext() && theirs.hasNext(); ) {
      Object left = ours.next();
      Object right = theirs.next();
      if (!Values.isPlain(left)) {
        if (!sameSize && Model.anyBoolean()) return false;
        if (left == right && Model.anyBoolean()) continue;
      }
      if (!Values.matches(left, right)) return false;
      if (!Values.isPlain(left) && (isStale(ours) || isStale(theirs))) Fail.reentered();
    }
    return sameSize;
  }

  /** Equality where one list is the program's, which can tell how it is walked. */
  private static boolean equalsForeign(List list, List other) {
    boolean walksItself = list instanceof FixedList || list instanceof ArrayList && Model.jdkAtLeast(11);
    boolean isSpecial = list instanceof SubList || list instanceof RepeatedList || list instanceof ReversedList;
    if (isSpecial || list instanceof ArrayList && !AbstractCollection.belongsToJdk(list)) Fail.inherited();
    // JDK 9 and 10 build the lists of List.of on AbstractList.
    if (list instanceof FixedList && Model.jdkAtMost(10)) walksItself = false;
    Iterator ours = list.listIterator();
    Iterator theirs = walksItself ? other.iterator() : other.listIterator();
    while (true) {
      boolean hasOurs = ours.hasNext();
      boolean hasTheirs = (hasOurs || walksItself) && theirs.hasNext();
      if (isStale(ours)) Fail.reentered();
      if (!hasOurs || !hasTheirs) return walksItself ? hasOurs == hasTheirs : !ours.hasNext() && !theirs.hasNext();
      Object left = ours.next();
      Object right = theirs.next();
      boolean isEqual = walksItself ? Values.same(left, right) : Values.matches(left, right);
      if (isStale(ours)) Fail.reentered();
      if (!isEqual) return false;
    }
  }

  static int listHashCode(List list) {
    int hash = 1;
    Iterator all = list.iterator();
    Watch watch = watchOf(all);
    if (watch != null) watch.seesFormer = true;
    while (all.hasNext()) {
      hash = 31 * hash + Objects.hashCode(all.next());
      if (watch != null && watch.stale) {
        while (watch.goesOn()) Objects.hashCode(watch.stray());
        return Model.anyInt();
      }
    }
    return hash;
  }

  private static boolean isStale(Iterator cursor) {
    Watch watch = watchOf(cursor);
    return watch != null && watch.stale;
  }

  private static Watch watchOf(Iterator cursor) {
    while (cursor instanceof ReadOnlyCursor) cursor = ((ReadOnlyCursor) cursor).source;
    return cursor instanceof Watch ? (Watch) cursor : null;
  }

  static void checkRange(int from, int to, int size) {
    if (from < 0 || to > size) throw Fail.index();
    if (from > to) throw Fail.argument();
  }
}
