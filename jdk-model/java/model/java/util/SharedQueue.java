package model.java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import model.jprecheck.Any;
import model.jprecheck.Atomic;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;

/** The storage of the concurrent queues and deques. It has no nulls, and its iterators do not fail. */
@Atomic
public final class SharedQueue extends AbstractCollection {
  public final int capacity;

  /** In a proof a pool does not queue its tasks, so the program may ask only for the size. */
  private boolean isOfPool;

  public SharedQueue(int capacity) {
    if (capacity <= 0) throw Fail.argument();
    this.capacity = capacity;
    cells = Model.cells();
  }

  public void handToPool() {
    if (own().count > 0) Model.open("a pool is given a queue that has tasks");
    isOfPool = true;
  }

  private SharedQueue own() {
    if (isOfPool) Model.open("the program uses the queue of a pool");
    return this;
  }

  public boolean isShared() { return Threads.isShared(this); }

  /** What all that walks the queue works on. */
  public Collection walked() { return isShared() ? new Loose() : own(); }

  public synchronized int size() { return isOfPool ? Any.between(0, capacity) : count; }
  public int room() { return capacity - size(); }
  public Object[] toArray() { return Cells.toArray(this); }
  public Object[] toArray(Object[] target) { return Cells.toArray(this, target); }
  public Iterator iterator() { return new Cursor(this); }
  public Iterator descendingIterator() { return isShared() ? new Loose().iterator() : new BackwardCursor(own()); }
  public boolean contains(Object wanted) { return Cells.indexOf(this, wanted) >= 0; }
  public boolean remove(Object wanted) { return Cells.deleteIfFound(this, Cells.find(this, wanted, false)); }
  public synchronized Object peek(boolean atHead) { return own().count == 0 ? null : cell(atHead ? 0 : count - 1); }
  public synchronized Object poll(boolean atHead) { return own().count == 0 ? null : takeCell(atHead ? 0 : count - 1); }

  public synchronized boolean offer(Object element, boolean atHead) {
    Fail.ifNull(element);
    if (own().count >= capacity) return false;
    if (atHead) insertCell(0, element);
    else appendCell(element);
    return true;
  }

  /** The queues without a lock lose their elements one by one. */
  public void clear() {
    while (Threads.isContested(this) && Model.anyBoolean()) poll(true);
    dropAll();
  }

  private synchronized void dropAll() { own().clearCells(); }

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
    return walked().removeIf(element -> other.contains(element) == contained);
  }

  private synchronized Object pickAny() { return own().count == 0 ? null : cell(someIndex()); }
  private synchronized void dropAny() { deleteSome(); }

  private final class Loose extends LooseView {
    protected Object pick() { return pickAny(); }
    protected void drop(Object picked) { dropAny(); }
  }

  boolean isJdk() { return true; }
  boolean failsFast() { return false; }
  boolean bindsStreamsEarly() { return true; }
}
