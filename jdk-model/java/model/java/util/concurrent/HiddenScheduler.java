package model.java.util.concurrent;

import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A pool that a program cannot cast to {@link ScheduledThreadPoolExecutor}. */
final class HiddenScheduler extends HiddenPool implements ScheduledExecutorService {
  HiddenScheduler(ScheduledThreadPoolExecutor pool) { super(pool); }

  /** This one has no finalizer. */
  ThreadPoolExecutor forTask() { return pool; }

  //# for $Task: Runnable, Callable<?>
  public ScheduledFuture schedule($Task task, long delay, TimeUnit unit) {
    return ((ScheduledThreadPoolExecutor) pool).schedule(task, delay, unit);
  }

  //# end
  //# for $schedule: scheduleAtFixedRate, scheduleWithFixedDelay
  public ScheduledFuture $schedule(Runnable action, long delay, long period, TimeUnit unit) {
    return ((ScheduledThreadPoolExecutor) pool).$schedule(action, delay, period, unit);
  }

  //# end
}
