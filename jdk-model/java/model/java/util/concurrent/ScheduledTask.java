package model.java.util.concurrent;

import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;

/** A task of a scheduled pool. Shutting the pool down cancels one that repeats. */
final class ScheduledTask extends FutureTask implements ScheduledFuture {
  private final ScheduledThreadPoolExecutor pool;
  final boolean repeats;

  /** For the executor, on the pool's clock. */
  long due;
  private final long period;

  ScheduledTask(ScheduledThreadPoolExecutor pool, Callable<?> callable, Runnable action, Object result,
      boolean repeats, long period) {
    super(callable, action, result);
    this.pool = pool;
    this.repeats = repeats;
    this.period = period;
  }

  /** One that has failed stays so, and one that is running learns of it later. A stopped pool may drop any. */
  boolean isWithdrawn() {
    if (Threads.isScheduled()) return repeats && pool.isShutdown && failure == null;
    return (repeats ? pool.isShutdown : pool.isStopped) && Model.anyBoolean();
  }

  /** One run. {@link Jobs} repeats it. */
  void runInOwnThread() {
    if (!repeats) {
      super.runInOwnThread();
      return;
    }
    try {
      call();
    } catch (Throwable thrown) {
      failure = thrown;
    }
  }

  public void run() {
    if (!repeats) super.run();
    else if (!isWithdrawn() && runAndReset() && !isWithdrawn()) pool.enqueue(this, period);
  }

  public long getDelay(TimeUnit unit) {
    Fail.ifNull(unit);
    return Model.anyLong();
  }
}
