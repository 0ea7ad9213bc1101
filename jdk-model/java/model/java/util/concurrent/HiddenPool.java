package model.java.util.concurrent;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A pool that a program cannot cast to {@link ThreadPoolExecutor}. */
class HiddenPool implements ExecutorService {
  final ThreadPoolExecutor pool;

  HiddenPool(ThreadPoolExecutor pool) { this.pool = pool; }

  public void execute(Runnable task) { pool.execute(task); }
  public Future submit(Runnable action) { return pool.submit(action); }
  public Future submit(Runnable action, Object result) { return pool.submit(action, result); }
  public Future submit(Callable<?> callable) { return pool.submit(callable); }
  public void shutdown() { pool.shutdown(); }
  public List<Runnable> shutdownNow() { return pool.shutdownNow(); }
  public boolean isShutdown() { return pool.isShutdown(); }
  public boolean isTerminated() { return pool.isTerminated(); }

  public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
    return pool.awaitTermination(time, unit);
  }

  //# for $Result $invoke: List<FutureTask> invokeAll, Object invokeAny
  public $Result $invoke(Collection<Callable<?>> callables) throws Exception { return pool.$invoke(callables); }

  public $Result $invoke(Collection<Callable<?>> callables, long time, TimeUnit unit) throws Exception {
    return pool.$invoke(callables, time, unit);
  }

  //# end
}
