package model.java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** A binary heap, whose comparisons and order of ties are those seen on every JDK. */
public class PriorityQueue extends AbstractQueue {
  private Comparator order;

  /** JDK 8 counts a new element before it compares, and meanwhile leaves its cell empty. */
  private boolean hasGap;

  public PriorityQueue() { this(1, null); }
  public PriorityQueue(int capacity) { this(capacity, null); }
  public PriorityQueue(Comparator order) { this(1, order); }

  public PriorityQueue(int capacity, Comparator order) {
    Fail.ifOverriding(this, PriorityQueue.class);
    if (capacity < 1) throw Fail.argument();
    cells = Model.cells();
    this.order = order;
  }

  public PriorityQueue(PriorityQueue elements) { this((Collection) elements); }

  public PriorityQueue(SortedSet elements) { this((Collection) elements); }

  public PriorityQueue(Collection elements) {
    Fail.ifOverriding(this, PriorityQueue.class);
    if (elements instanceof PriorityQueue) order = ((PriorityQueue) elements).order;
    if (elements instanceof SortedSet) order = ((SortedSet) elements).comparator();
    Cells.initialize(this, Cells.elementsOf(elements));
    // Otherwise the comparisons meet a null.
    if (count == 1 || order != null) for (int i = 0; i < count; i++) Fail.ifNull(Model.get(cells, i));
    if (elements instanceof PriorityQueue || elements instanceof SortedSet) return;
    heapify();
  }

  public int size() { return count; }
  public boolean isEmpty() { return count == 0; }
  public Object[] toArray() { return Cells.toArray(whole()); }
  public Object[] toArray(Object[] target) { return Cells.toArray(whole(), target); }
  public boolean printsQuietly() { return areValues(cells, count); }
  public java.util.Spliterator<Object> spliterator() { return Traversal.of(this); }
  public Comparator comparator() { return order; }
  public boolean add(Object element) { return offer(element); }
  public Object peek() { return count == 0 ? null : Model.get(cells, 0); }
  public void clear() { clearCells(); }
  public boolean contains(Object wanted) { return Cells.indexOf(whole(), wanted) >= 0; }
  public Iterator iterator() { return new Cursor(whole()); }

  public void forEach(Consumer<Object> action) {
    Fail.ifNull(action);
    new Cursor(whole()).forEachRemaining(action);
  }

  public Object remove() {
    if (count == 0) throw Fail.noElement();
    return poll();
  }

  public boolean offer(Object element) {
    Fail.ifNull(element);
    if (order == null && !(element instanceof Comparable) && (count > 0 || Model.jdkAtLeast(9))) {
      if (Model.jdkAtMost(8)) Fail.reentered();
      noteChange();
      throw Fail.cast();
    }
    int size = count;
    if (size == Integer.MAX_VALUE) throw Fail.outOfMemory();
    noteChange();
    Model.set(cells, size, element);
    if (!Sorting.isPlain(order, element) && Model.jdkAtMost(8)) {
      count = size + 1;
      hasGap = true;
    }
    try {
      rise(size, element);
    } catch (Throwable thrown) {
      if (Model.jdkAtMost(8) && !Fail.isOfTheJvm(thrown)) {
        Model.open("JDK 8 leaves a gap in a queue whose comparison throws");
      }
      throw thrown;
    }
    hasGap = false;
    count = size + 1;
    return true;
  }

  public Object poll() {
    if (count == 0) return null;
    Object least = Model.get(cells, 0);
    Object moved = takeCell(count - 1);
    retire(0, 1);
    if (count > 0) sink(0, moved);
    return least;
  }

  public boolean remove(Object wanted) {
    int index = Cells.find(whole(), wanted, false);
    if (index == Cells.LOST) Fail.reentered();
    if (index < 0) return false;
    removeAt(index);
    return true;
  }

  public boolean removeAll(Collection other) { return removeContained(other, true); }
  public boolean retainAll(Collection other) { return removeContained(other, false); }

  private boolean removeContained(Collection other, boolean contained) {
    Fail.ifNull(other);
    return removeIf(element -> other.contains(element) == contained);
  }

  /** Older JDKs remove one by one, and so test in another order and leave another heap. */
  public boolean removeIf(Predicate<Object> test) {
    Fail.ifNull(test);
    if (Model.jdkAtMost(10)) return removeInAnyOrder(test);
    noteChange();
    if (!Cells.removeIf(whole(), test)) return false;
    heapify();
    return true;
  }

  private boolean removeInAnyOrder(Predicate<Object> test) {
    Object[] untested = toArray();
    boolean changed = false;
    for (int i = 0; i < untested.length; i++) {
      if (changed) Sorting.swap(untested, i, Any.between(i, untested.length - 1));
      Object element = untested[i];
      Watch watch = new Watch(this);
      boolean leaves = test.test(element);
      watch.finish();
      if (!leaves) continue;
      int index = changed ? someIndex() : i;
      if (index >= count || element != Model.get(cells, index)) Model.halt();
      removeAt(index);
      changed = true;
    }
    return changed;
  }

  private void heapify() {
    for (int i = count / 2 - 1; i >= 0; i--) sink(i, Model.get(cells, i));
  }

  private void removeAt(int index) {
    Object moved = takeCell(count - 1);
    retire(index, 1);
    if (index < count && sink(index, moved) == index) rise(index, moved);
  }

  private PriorityQueue whole() {
    if (hasGap) Fail.reentered();
    return this;
  }

  private void rise(int index, Object element) {
    while (index > 0) {
      int parent = (index - 1) >> 1;
      Object above = Model.get(cells, parent);
      if (compare(element, above) >= 0) break;
      Model.set(cells, index, above);
      index = parent;
    }
    Model.set(cells, index, element);
  }

  private int sink(int index, Object element) {
    int size = count;
    while (index < size >> 1) {
      int child = 2 * index + 1;
      if (child <= index) Model.halt();
      if (child + 1 < size && compare(cell(child), cell(child + 1)) > 0) child++;
      Object below = Model.get(cells, child);
      if (compare(element, below) <= 0) break;
      Model.set(cells, index, below);
      index = child;
    }
    Model.set(cells, index, element);
    return index;
  }

  private int compare(Object left, Object right) {
    if (Sorting.isPlain(order, left)) return Sorting.compare(order, left, right);
    Watch watch = new Watch(this);
    watch.assumeCurrent();
    int result = Sorting.compare(order, left, right);
    watch.finish();
    return result;
  }

  boolean isJdk() { return true; }
  boolean seemsToHaveNext(Cursor stale) { return stale.position < count; }
  void deleteVisited(int index) { Model.open("removing through a PriorityQueue's iterator"); }
}
