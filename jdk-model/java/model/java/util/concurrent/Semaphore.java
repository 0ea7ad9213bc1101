package model.java.util.concurrent;

import java.util.concurrent.TimeUnit;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/** Only the executor counts the permits. In a proof it gives neither order nor exclusion. */
public class Semaphore {
  private final boolean isFair;
  private int permits;

  public Semaphore(int permits) { this(permits, false); }

  public Semaphore(int permits, boolean isFair) {
    Threads.require();
    this.permits = permits;
    this.isFair = isFair;
  }

  public void acquire() throws InterruptedException { await(1, Waits.NO_LIMIT); }
  public void acquire(int count) throws InterruptedException { await(count, Waits.NO_LIMIT); }
  public void acquireUninterruptibly() { awaitUninterruptibly(1); }
  public void acquireUninterruptibly(int count) { awaitUninterruptibly(count); }
  public boolean tryAcquire() { return take(1); }
  public boolean tryAcquire(int count) { return take(count); }
  public boolean tryAcquire(long time, TimeUnit unit) throws InterruptedException { return await(1, Waits.limit(time, unit)); }
  public void release() { give(1); }
  public void release(int count) { give(count); }
  public int availablePermits() { return Threads.isScheduled() ? permits : Model.anyInt(); }
  public boolean isFair() { return isFair; }
  public final boolean hasQueuedThreads() { return Model.anyBoolean(); }
  public final int getQueueLength() { return Any.size(); }

  public boolean tryAcquire(int count, long time, TimeUnit unit) throws InterruptedException {
    return await(checked(count), Waits.limit(time, unit));
  }

  public int drainPermits() {
    if (!Threads.isScheduled()) return Model.anyInt();
    int all = permits;
    permits = 0;
    return all;
  }

  public String toString() {
    hashCode();
    return Any.nonEmptyString();
  }

  private static int checked(int count) {
    if (count < 0) throw Fail.argument();
    return count;
  }

  /** The JDK throws an {@code Error} if the count wraps. */
  private void give(int count) {
    checked(count);
    if (Threads.isScheduled() ? permits + count < permits : mayWrap(count)) throw (Error) Fail.vague(new Error());
    if (Threads.isScheduled()) permits += count;
  }

  /** In a proof the permits stay as they began. */
  private boolean mayWrap(int count) {
    if (permits >= 1 << 30 || count >= 1 << 20) return Model.anyBoolean();
    Model.assumes("permits");
    return false;
  }

  private boolean take(int count) {
    checked(count);
    if (!Threads.isScheduled()) return Model.anyBoolean();
    if (permits < count) return false;
    permits -= count;
    return true;
  }

  private boolean await(int count, long limit) throws InterruptedException {
    checked(count);
    Waits.ifInterrupted();
    while (!take(count)) {
      if (!Waits.block(limit)) return false;
    }
    return true;
  }

  private void awaitUninterruptibly(int count) {
    while (!take(count)) Threads.block();
  }
}
