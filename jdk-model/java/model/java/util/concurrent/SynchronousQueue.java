package model.java.util.concurrent;

import java.util.concurrent.TimeUnit;
import model.java.util.*;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/** An element waits in a box until it is taken. In a proof the giver need not wait, and any offer may fail. */
public class SynchronousQueue extends AbstractQueue {
  final SharedQueue all = new SharedQueue(Integer.MAX_VALUE);
  private final boolean isFair;

  /** The executor's count of the threads that wait for an element. */
  private int takers;

  public SynchronousQueue() { this(false); }

  public SynchronousQueue(boolean isFair) {
    Threads.require();
    Fail.ifOverriding(this, SynchronousQueue.class);
    this.isFair = isFair;
  }

  public int size() { return 0; }
  public boolean isEmpty() { return true; }
  public int remainingCapacity() { return 0; }
  public Object peek() { return null; }
  public void clear() {}
  public boolean contains(Object wanted) { return false; }
  public Iterator iterator() { return Collections.emptyIterator(); }
  public String toString() { return "[]"; }
  public void put(Object element) throws InterruptedException { give(element, Waits.NO_LIMIT); }
  public Object take() throws InterruptedException { return take(Waits.NO_LIMIT); }
  public Object poll(long time, TimeUnit unit) throws InterruptedException { return take(Waits.limit(time, unit)); }

  public boolean offer(Object element, long time, TimeUnit unit) throws InterruptedException {
    return give(element, Waits.limit(time, unit));
  }

  public boolean offer(Object element) {
    Fail.ifNull(element);
    boolean hasTaker = Threads.isScheduled() ? takers > all.size() : Model.anyBoolean();
    return hasTaker && all.offer(new Outcome(element), false);
  }

  public Object poll() {
    if (Threads.isScheduled() ? all.size() <= takers : Model.anyBoolean()) return null;
    Outcome box = (Outcome) all.poll(isFair);
    return box == null ? null : box.value;
  }

  private boolean give(Object element, long limit) throws InterruptedException {
    Fail.ifNull(element);
    if (!Threads.isScheduled()) return Waits.mayEndInTime(limit) && all.offer(new Outcome(element), false);
    if (offer(element)) return true;
    Outcome box = new Outcome(element);
    all.offer(box, false);
    try {
      while (all.contains(box)) {
        if (!Waits.block(limit)) return false;
      }
      return true;
    } finally {
      all.remove(box);
    }
  }

  private Object take(long limit) throws InterruptedException {
    if (!Threads.isScheduled() && !Waits.mayEndInTime(limit)) return null;
    while (true) {
      Outcome box = (Outcome) all.poll(isFair);
      if (box != null) return box.value;
      Waits.ifInterrupted();
      if (Threads.isScheduled()) takers++;
      boolean isInTime = Waits.blockUninterruptibly(limit);
      if (Threads.isScheduled()) takers--;
      if (!isInTime && all.size() == 0) return null;
      if (!isInTime) Model.restrict(Threads.isScheduled());
    }
  }
}
