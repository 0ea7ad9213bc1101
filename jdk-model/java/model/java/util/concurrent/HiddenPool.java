package model.java.util.concurrent;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;

/** A pool that a program cannot cast to {@link ThreadPoolExecutor}. */
class HiddenPool implements ExecutorService {
  final ThreadPoolExecutor pool;

  HiddenPool(ThreadPoolExecutor pool) { this.pool = pool; }

  /** Before JDK 11, this wrapper's finalizer may shut the pool down while it takes a task. */
  ThreadPoolExecutor forTask() {
    if (!Threads.isScheduled() && Model.jdkAtMost(10) && Model.anyBoolean()) throw Fail.rejected();
    return pool;
  }

  public void execute(Runnable task) { forTask().execute(task); }
  public Future submit(Runnable action) { return forTask().submit(action); }
  public Future submit(Runnable action, Object result) { return forTask().submit(action, result); }
  public Future submit(Callable<?> callable) { return forTask().submit(callable); }
  public void shutdown() { pool.shutdown(); }
  public List<Runnable> shutdownNow() { return pool.shutdownNow(); }
  public boolean isShutdown() { return pool.isShutdown(); }
  public boolean isTerminated() { return pool.isTerminated(); }

  public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
    return pool.awaitTermination(time, unit);
  }

  //# for $Result $invoke: List<FutureTask> invokeAll, Object invokeAny
  public $Result $invoke(Collection<Callable<?>> callables) throws Exception { return forTask().$invoke(callables); }

  public $Result $invoke(Collection<Callable<?>> callables, long time, TimeUnit unit) throws Exception {
    return forTask().$invoke(callables, time, unit);
  }

  //# end
}
