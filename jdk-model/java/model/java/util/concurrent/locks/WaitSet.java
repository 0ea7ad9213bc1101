package model.java.util.concurrent.locks;

import java.util.Date;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import model.jprecheck.Model;
import model.jprecheck.Monitors;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/** The condition of a reentrant lock. */
final class WaitSet implements Condition {
  private final Holds holds;

  WaitSet(Holds holds) {
    Threads.require();
    this.holds = holds;
  }

  public void await() throws InterruptedException { await(Waits.NO_LIMIT); }
  public boolean await(long time, TimeUnit unit) throws InterruptedException { return await(Waits.limit(time, unit)); }

  public boolean awaitUntil(Date deadline) throws InterruptedException {
    return await(deadline.getTime() - System.currentTimeMillis(), TimeUnit.MILLISECONDS);
  }

  public long awaitNanos(long nanos) throws InterruptedException {
    boolean isWoken = await(Math.max(0, nanos));
    if (!Threads.isScheduled()) return Model.anyLong();
    return isWoken ? nanos - 1 : -1;
  }

  private boolean await(long limit) throws InterruptedException {
    Waits.ifInterrupted();
    requireOnlyExclusive();
    return Monitors.await(holds, this, limit);
  }

  public void awaitUninterruptibly() {
    requireOnlyExclusive();
    Monitors.awaitUninterruptibly(holds, this);
  }

  private void requireOnlyExclusive() {
    holds.requireExclusive();
    if (holds.shared > 0) Model.open("a thread waits for a condition while it holds the read lock");
  }

  public void signal() {
    holds.requireExclusive();
    Monitors.signal(this);
  }

  public void signalAll() {
    holds.requireExclusive();
    Monitors.signalAll(this);
  }
}
