package model.java.util.concurrent;

import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import model.java.util.SharedQueue;
import model.jprecheck.Bag;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/** In a proof it hands out any future that it has made, whose {@code get} then gives the order. */
public class ExecutorCompletionService {
  private final Executor executor;
  private final SharedQueue ended = Threads.isScheduled() ? new SharedQueue(Integer.MAX_VALUE) : null;
  private final Bag made = new Bag();

  public ExecutorCompletionService(Executor executor) {
    Threads.require();
    Fail.ifNull(executor);
    this.executor = executor;
  }

  public Future submit(Callable<?> callable) { return submitted(new FutureTask(callable)); }
  public Future submit(Runnable action, Object result) { return submitted(new FutureTask(action, result)); }
  public Future take() throws InterruptedException { return take(Waits.NO_LIMIT); }
  public Future poll(long time, TimeUnit unit) throws InterruptedException { return take(Waits.limit(time, unit)); }

  public Future poll() {
    if (Threads.isScheduled()) return (Future) ended.poll(true);
    return Model.anyBoolean() ? null : (Future) made.pick();
  }

  private Future submitted(FutureTask task) {
    if (Threads.isScheduled()) {
      executor.execute(() -> {
        task.run();
        ended.offer(task, false);
      });
      return task;
    }
    AbstractExecutorService.launch(executor, task, task);
    made.add(task);
    return task;
  }

  private Future take(long limit) throws InterruptedException {
    Waits.ifInterrupted();
    while (true) {
      Future task = poll();
      if (task != null) return task;
      if (!Waits.block(limit)) return null;
    }
  }
}
