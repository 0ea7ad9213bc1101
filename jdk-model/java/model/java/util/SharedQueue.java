package model.java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The storage of the concurrent queues and deques. It has no nulls, and its iterators do not fail. */
public final class SharedQueue extends AbstractCollection {
  public final int capacity;

  public SharedQueue(int capacity) {
    if (capacity <= 0) throw Fail.argument();
    this.capacity = capacity;
    cells = Model.cells();
  }

  public void handToPool() { Model.open("a pool with a queue of the program is not modelled"); }
  public int size() { return count; }
  public int room() { return capacity - count; }
  public Object[] toArray() { return Cells.toArray(this); }
  public Object[] toArray(Object[] target) { return Cells.toArray(this, target); }
  public Iterator iterator() { return new Cursor(this); }
  public Iterator descendingIterator() { return new BackwardCursor(this); }
  public void clear() { clearCells(); }
  public boolean contains(Object wanted) { return Cells.indexOf(this, wanted) >= 0; }
  public Object peek(boolean atHead) { return count == 0 ? null : Model.get(cells, atHead ? 0 : count - 1); }
  public Object poll(boolean atHead) { return count == 0 ? null : takeCell(atHead ? 0 : count - 1); }

  public boolean remove(Object wanted, boolean last) {
    return Cells.deleteIfFound(this, Cells.find(this, wanted, last));
  }

  public boolean offer(Object element, boolean atHead) {
    Fail.ifNull(element);
    if (count >= capacity) return false;
    if (atHead) insertCell(0, element);
    else appendCell(element);
    return true;
  }

  public void forEach(Consumer<Object> action) {
    Fail.ifNull(action);
    iterator().forEachRemaining(action);
  }

  /** Some queues test many elements before they remove one, which an exception would show. */
  public boolean removeIf(Predicate<Object> test) {
    Fail.ifNull(test);
    try {
      return Model.anyBoolean() ? Cells.removeIf(this, test) : super.removeIf(test);
    } catch (Throwable thrown) {
      if (!Fail.isOfTheJvm(thrown)) Model.open("an exception may leave a bulk removal half done");
      throw thrown;
    }
  }

  public boolean removeContained(Collection other, boolean contained) {
    Fail.ifNull(other);
    return removeIf(element -> other.contains(element) == contained);
  }

  boolean isJdk() { return true; }
  boolean failsFast() { return false; }
  boolean bindsStreamsEarly() { return true; }
}
