package model.java.util.concurrent;

import java.util.concurrent.Callable;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import model.java.util.SharedQueue;
import model.jprecheck.Fail;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/** A proof ignores the delays. The executor has a clock for each pool, which moves only while its threads wait. */
public class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {
  private static final long KEEP_ALIVE = 10_000_000;

  private long now;

  public ScheduledThreadPoolExecutor(int size) { this(size, new PlainFactory()); }
  public ScheduledThreadPoolExecutor(int size, ThreadFactory factory) { this(size, factory, new AbortPolicy()); }
  public ScheduledThreadPoolExecutor(int size, RejectedExecutionHandler policy) { this(size, new PlainFactory(), policy); }

  public ScheduledThreadPoolExecutor(int size, ThreadFactory factory, RejectedExecutionHandler policy) {
    super(size, Integer.MAX_VALUE, KEEP_ALIVE, factory, policy, null, false);
  }

  public ScheduledFuture schedule(Runnable action, long delay, TimeUnit unit) {
    return scheduled(new ScheduledTask(this, null, action, null, false, 0), Waits.limit(delay, unit));
  }

  public ScheduledFuture schedule(Callable<?> callable, long delay, TimeUnit unit) {
    return scheduled(new ScheduledTask(this, callable, null, null, false, 0), Waits.limit(delay, unit));
  }

  public ScheduledFuture scheduleAtFixedRate(Runnable action, long delay, long period, TimeUnit unit) {
    return scheduleWithFixedDelay(action, delay, period, unit);
  }

  public ScheduledFuture scheduleWithFixedDelay(Runnable action, long delay, long period, TimeUnit unit) {
    ScheduledTask task = new ScheduledTask(this, null, action, null, true, Waits.limit(period, unit));
    if (period <= 0) throw Fail.argument();
    return scheduled(task, Waits.limit(delay, unit));
  }

  public void execute(Runnable action) { submit(action); }
  public Future submit(Runnable action) { return submit(action, null); }
  public Future submit(Runnable action, Object result) { return scheduled(new ScheduledTask(this, null, action, result, false, 0), 0); }
  public Future submit(Callable<?> callable) { return scheduled(new ScheduledTask(this, callable, null, null, false, 0), 0); }
  void launch(Runnable task, Object handle) { execute(task); }

  private ScheduledFuture scheduled(ScheduledTask task, long delay) {
    if (isShutdown) reject(task);
    else enqueue(task, delay);
    return task;
  }

  void enqueue(ScheduledTask task, long delay) {
    if (Threads.isScheduled()) task.due = now + Math.min(delay, Long.MAX_VALUE - now);
    dispatcher.accept(task, task);
  }

  /** Null if the caller has to look at the queue again. */
  Runnable takeDue(SharedQueue waiting) {
    ScheduledTask first = null;
    for (Object each : waiting.toArray()) {
      ScheduledTask task = (ScheduledTask) each;
      if (task.isCancelled()) waiting.remove(task);
      else if (first == null || task.due < first.due) first = task;
    }
    if (first == null) return null;
    if (first.due <= now) return waiting.remove(first) ? first : null;
    if (!Threads.blockFor(first.due - now)) now = Math.max(now, first.due);
    return null;
  }

  public void shutdown() { super.shutdown(); }
  public java.util.List<Runnable> shutdownNow() { return super.shutdownNow(); }
  public void setRemoveOnCancelPolicy(boolean removes) {}
}
