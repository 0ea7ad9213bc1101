package model.jprecheck;

/** For a proof: objects of which each use may get any. Threads may share it. */
@Atomic
public final class Bag {
  private final Object[] all = Model.cells();
  private int count;

  public synchronized void add(Object object) {
    int size = count;
    if (size < 0) Model.halt();
    // No run picks that many, so some choice of what to forget loses nothing.
    if (size == Integer.MAX_VALUE) {
      Model.set(all, Any.between(0, size - 1), object);
      return;
    }
    Model.set(all, size, object);
    count = size + 1;
  }

  /** The caller has another way on if there is none. */
  public synchronized Object pick() {
    int size = count;
    if (size <= 0) Model.halt();
    return Model.get(all, Any.between(0, size - 1));
  }
}
