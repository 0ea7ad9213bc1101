package model.java.util.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

public abstract class AbstractExecutorService implements ExecutorService {
  public AbstractExecutorService() {
    Threads.require();
    if (!Model.inherits(getClass(), "newTaskFor")) Fail.inherited();
  }

  /** Executes a task that a model has just made. If it gets a thread of its own, that has this handle. */
  void launch(Runnable task, Object handle) { execute(task); }

  static void launch(Executor executor, Runnable task, Object handle) {
    if (executor instanceof HiddenPool hidden) hidden.pool.launch(task, handle);
    else if (executor instanceof AbstractExecutorService service) service.launch(task, handle);
    else executor.execute(task);
  }

  public Future submit(Runnable action) { return submitted(new FutureTask(action, null)); }
  public Future submit(Runnable action, Object result) { return submitted(new FutureTask(action, result)); }
  public Future submit(Callable<?> callable) { return submitted(new FutureTask(callable)); }

  private Future submitted(FutureTask task) {
    launch(task, task);
    return task;
  }

  public List<FutureTask> invokeAll(Collection<Callable<?>> callables) throws InterruptedException {
    return invokeAll(callables, Waits.NO_LIMIT);
  }

  public List<FutureTask> invokeAll(Collection<Callable<?>> callables, long time, TimeUnit unit)
      throws InterruptedException {
    return invokeAll(callables, Waits.limit(time, unit));
  }

  /** The tasks share one handle, so a proof can wait for all of them however many they are. */
  private List<FutureTask> invokeAll(Collection<Callable<?>> callables, long limit) throws InterruptedException {
    List<FutureTask> tasks = new ArrayList<>(callables.size());
    Object handle = new Object();
    try {
      for (Callable<?> callable : callables) {
        FutureTask task = new FutureTask(callable);
        tasks.add(task);
        // A JDK that keeps a limit starts no task once the time is up.
        if (limit == Waits.NO_LIMIT || Threads.isScheduled() || Model.anyBoolean()) launch(task, handle);
        else task.cancel(true);
      }
      if (!awaitAll(tasks, handle, limit)) cancel(tasks);
    } catch (InterruptedException | RuntimeException thrown) {
      cancel(tasks);
      throw thrown;
    }
    return tasks;
  }

  private static boolean awaitAll(List<FutureTask> tasks, Object handle, long limit) throws InterruptedException {
    if (!Threads.isScheduled()) {
      if (!Waits.mayEndInTime(limit)) return false;
      Threads.awaitEnd(handle);
      return true;
    }
    for (FutureTask task : tasks) {
      if (!task.await(limit)) return false;
    }
    return true;
  }

  private static void cancel(List<FutureTask> tasks) {
    for (FutureTask task : tasks) task.cancel(true);
  }

  public Object invokeAny(Collection<Callable<?>> callables)
      throws InterruptedException, ExecutionException, TimeoutException {
    return invokeAny(callables, Waits.NO_LIMIT);
  }

  public Object invokeAny(Collection<Callable<?>> callables, long time, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException {
    return invokeAny(callables, Waits.limit(time, unit));
  }

  /** The JDK starts no further task once one has succeeded. */
  private Object invokeAny(Collection<Callable<?>> callables, long limit)
      throws InterruptedException, ExecutionException, TimeoutException {
    if (callables.size() == 0) throw Fail.argument();
    List<FutureTask> tasks = new ArrayList<>();
    Iterator<Callable<?>> rest = callables.iterator();
    try {
      while (true) {
        ExecutionException failure = null;
        boolean isPending = false;
        for (FutureTask task : tasks) {
          Outcome success = task.outcome;
          Throwable thrown = task.failure;
          if (success != null && (Threads.isScheduled() || Model.anyBoolean())) return success.value;
          if (thrown == null) isPending = true;
          else if (failure == null || Threads.isScheduled() || Model.anyBoolean()) failure = new ExecutionException(thrown);
        }
        if (rest.hasNext()) tasks.add((FutureTask) submit(rest.next()));
        else if (!isPending && failure != null) throw failure;
        else if (!Waits.block(limit)) throw Fail.timeout();
      }
    } finally {
      cancel(tasks);
    }
  }
}
