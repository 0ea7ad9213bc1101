package model.java.util.concurrent;

import java.util.concurrent.TimeUnit;
import model.java.util.*;
import model.jprecheck.Atomic;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/** A heap under a lock. Its iterators walk a copy. */
@Atomic
public class PriorityBlockingQueue extends AbstractQueue {
  private final PriorityQueue heap;

  public PriorityBlockingQueue() { this(1, null); }
  public PriorityBlockingQueue(int capacity) { this(capacity, null); }

  public PriorityBlockingQueue(int capacity, Comparator order) {
    Threads.require();
    Fail.ifOverriding(this, PriorityBlockingQueue.class);
    heap = new PriorityQueue(capacity, order);
  }

  public synchronized int size() { return heap.size(); }
  public synchronized Object peek() { return heap.peek(); }
  public synchronized Object poll() { return heap.poll(); }
  public synchronized boolean contains(Object wanted) { return heap.contains(wanted); }
  public synchronized boolean remove(Object wanted) { return heap.remove(wanted); }
  public synchronized void clear() { heap.clear(); }
  public synchronized Object[] toArray() { return heap.toArray(); }
  public synchronized Object[] toArray(Object[] target) { return heap.toArray(target); }
  public Comparator comparator() { return heap.comparator(); }
  public int remainingCapacity() { return Integer.MAX_VALUE; }
  public boolean add(Object element) { return offer(element); }
  public void put(Object element) { offer(element); }
  public boolean offer(Object element, long time, TimeUnit unit) { return offer(element); }
  public Object take() throws InterruptedException { return take(Waits.NO_LIMIT); }
  public Object poll(long time, TimeUnit unit) throws InterruptedException { return take(Waits.limit(time, unit)); }
  public int drainTo(Collection target) { return drainTo(target, Integer.MAX_VALUE); }
  public String toString() { return super.toString(); }

  public synchronized boolean offer(Object element) {
    Fail.ifNull(element);
    // A PriorityQueue of JDK 8 takes any first element.
    if (heap.comparator() == null && !(element instanceof Comparable)) throw Fail.cast();
    return heap.offer(element);
  }

  private Object take(long limit) throws InterruptedException {
    Waits.ifInterrupted();
    while (true) {
      Object element = poll();
      if (element != null) return element;
      if (!Waits.block(limit)) return null;
    }
  }

  public int drainTo(Collection target, int most) {
    Fail.ifNull(target);
    if (target == this) throw Fail.argument();
    if (!Model.onlyAdds(target.getClass())) Fail.reentered();
    int moved = 0;
    for (Object head; moved < most && (head = peek()) != null; moved++) {
      target.add(head);
      poll();
    }
    return moved;
  }

  public Iterator iterator() {
    Iterator copy = new FixedList(toArray(), false).iterator();
    return new Iterator() {
      public boolean hasNext() { return copy.hasNext(); }
      public Object next() { return copy.next(); }
      public void remove() { Model.open("removing through this iterator is not modelled"); }
    };
  }
}
