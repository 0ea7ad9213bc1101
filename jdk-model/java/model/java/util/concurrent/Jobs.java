package model.java.util.concurrent;

import java.util.AbstractList;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import model.java.lang.Crew;
import model.java.lang.Thread;
import model.java.util.SharedQueue;
import model.jprecheck.Any;
import model.jprecheck.Bag;
import model.jprecheck.Known;
import model.jprecheck.Model;
import model.jprecheck.Threads;

/**
 * A pool in a proof. Each task gets a thread of its own at once, in this group, which allows every order
 * that workers and a queue can give. The tasks of a pool with one thread hold this monitor.
 */
final class Jobs extends Dispatcher {
  private final ThreadPoolExecutor pool;
  private final int room;
  private final boolean hasOneThread;
  private final Turns turns = new Turns();

  /** It is contested if two threads may submit at once. */
  private static final class Turns {
    volatile boolean isTaken;
  }

  /** Once a task has ended its thread, a new task may get the next thread before those in the queue. */
  private volatile boolean hasLostThread;

  /** Those of the threads that a factory has made. */
  private final Bag handlers = new Bag();

  /** How many tasks have been offered, up to the number that surely fit. */
  private volatile long offered;

  Jobs(ThreadPoolExecutor pool, SharedQueue waiting, int room) {
    this.pool = pool;
    this.room = room;
    // More threads allow all that one does, so a size that is not known need not be told apart.
    int size = pool instanceof ScheduledThreadPoolExecutor ? pool.coreSize : pool.mostThreads;
    hasOneThread = Known.is(size) && size == 1;
    if (waiting != null) waiting.handToPool();
  }

  boolean accept(Runnable task, Object handle) {
    maybeMakeThread();
    if (room == Integer.MAX_VALUE) Model.assumes("pool_queues");
    else if (pool.mostThreads != Integer.MAX_VALUE && mayBeFull()) return false;
    boolean isOwnFuture = handle != null && task instanceof FutureTask;
    if (isOwnFuture) ((FutureTask) task).hasOwnThread = true;
    Threads.start(new Job(task, isOwnFuture, isInTurn(task)), handle, this);
    return true;
  }

  private boolean mayBeFull() {
    long before = offered;
    if (before >= (long) pool.coreSize + room) return Model.anyBoolean();
    offered = before + 1;
    return false;
  }

  /** Whether the task starts only after all earlier ones have ended. */
  private boolean isInTurn(Runnable task) {
    if (!hasOneThread || pool.coreSize != 1 || room != Integer.MAX_VALUE || task instanceof ScheduledTask) return false;
    turns.isTaken = true;
    return !Threads.isContested(turns) && !pool.coreTimesOut && !hasLostThread;
  }

  /** The thread that a factory makes is not started. It only shows what the real ones are like. */
  private void maybeMakeThread() {
    ThreadFactory factory = pool.factory;
    if (factory instanceof PlainFactory || Model.anyBoolean()) return;
    Runnable given = () -> Model.open("the program runs a pool's worker by itself");
    Thread thread = null;
    try {
      thread = (Thread) (Object) factory.newThread(given);
    } catch (RuntimeException | AssertionError refusal) {
      // The task may be in the queue by then, and still run.
    }
    if (thread == null) Model.open("a thread factory may refuse");
    Thread.UncaughtExceptionHandler handler = thread.joinCrew(given);
    if (handler != null) handlers.add(handler);
  }

  /** A worker makes another. Whoever waits for its task does not wait for that. */
  private void maybeMakeThreadLater() {
    if (!(pool.factory instanceof PlainFactory)) Threads.start(() -> { Crew.enter(); maybeMakeThread(); }, null, null);
  }

  private final class Job implements Runnable {
    private final Runnable task;
    private final boolean isOwnFuture, isInTurn;

    Job(Runnable task, boolean isOwnFuture, boolean isInTurn) {
      this.task = task;
      this.isOwnFuture = isOwnFuture;
      this.isInTurn = isInTurn;
    }

    public void run() {
      Crew.enter();
      if (isInTurn) Threads.awaitEnd(Jobs.this);
      if (!isOwnFuture && isWatched()) runWatched();
      else if (!isOwnFuture && hasOneThread) runNotingLoss();
      else if (task instanceof ScheduledTask timed && timed.repeats) repeat();
      else runTask();
      // A thread that times out makes its own successor if a task is waiting.
      if (room > 0 && (pool.coreSize == 0 || pool.coreTimesOut)) maybeMakeThreadLater();
    }

    private boolean isWatched() {
      return !(pool.factory instanceof PlainFactory) || Thread.getDefaultUncaughtExceptionHandler() != null;
    }

    /** The runs do not overlap, but each may be in another thread of the pool. */
    private void repeat() {
      while (Model.anyBoolean()) {
        if (hasOneThread) runAlone(this);
        else Threads.start(this::runOnce, task, Jobs.this);
        if (!hasOneThread) maybeMakeThreadLater();
      }
    }

    private synchronized void runOnce() {
      Crew.enter();
      work();
    }

    private void runTask() {
      if (hasOneThread) runAlone(this);
      else work();
    }

    void work() {
      if (isOwnFuture) ((FutureTask) task).runInOwnThread();
      else task.run();
    }

    private void runNotingLoss() {
      boolean hasReturned = false;
      try {
        runTask();
        hasReturned = true;
      } finally {
        if (!hasReturned) hasLostThread = true;
      }
    }

    /** A dying thread makes its successor, and then calls its handler, perhaps after the pool has terminated. */
    private void runWatched() {
      try {
        runNotingLoss();
      } catch (Throwable thrown) {
        Threads.start(() -> {
          Crew.enter();
          maybeMakeThread();
          Thread.report(Model.anyBoolean() ? null : (Thread.UncaughtExceptionHandler) handlers.pick(), thrown);
        }, null, null);
        throw thrown;
      }
    }
  }

  private synchronized void runAlone(Job job) { job.work(); }

  /** After {@link #stop} some tasks may never have run, so their ends give no order. */
  boolean isIdle() {
    if (!Threads.haveEnded(this)) return false;
    if (!pool.isStopped) Threads.awaitEnd(this);
    return true;
  }

  List<Runnable> stop() {
    Crew.mayBeInterrupted = true;
    return new Unstarted();
  }

  /** Only its size is modelled, so that a pool need not keep its tasks. */
  private static final class Unstarted extends AbstractList<Runnable> {
    private final int size = Any.size();

    public int size() { return size; }
    public Runnable get(int index) { return unseen(); }
    public Runnable set(int index, Runnable task) { return unseen(); }
    public Runnable remove(int index) { return unseen(); }
    public void add(int index, Runnable task) { unseen(); }

    private static Runnable unseen() {
      Model.open("the tasks that shutdownNow returns are not modelled");
      return null;
    }
  }
}
