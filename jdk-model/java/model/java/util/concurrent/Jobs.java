package model.java.util.concurrent;

import java.util.AbstractList;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import model.java.lang.Crew;
import model.java.lang.Thread;
import model.java.util.SharedQueue;
import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.Threads;

/**
 * A pool in a proof. Each task gets a thread of its own at once, in this group, which allows every order
 * that workers and a queue can give. The tasks of a pool with one thread hold this monitor.
 */
final class Jobs extends Dispatcher {
  private final ThreadPoolExecutor pool;
  private final int room;
  private final Turns turns = new Turns();

  /** It is contested if two threads may submit at once. */
  private static final class Turns {
    volatile boolean isTaken;
  }

  /** Once a task has ended its thread, a new task may get the next thread before those in the queue. */
  private volatile boolean hasLostThread;

  /** That of one of the threads. */
  private volatile Thread.UncaughtExceptionHandler someHandler;

  Jobs(ThreadPoolExecutor pool, SharedQueue waiting, int room) {
    this.pool = pool;
    this.room = room;
    if (waiting != null) waiting.handToPool();
  }

  boolean accept(Runnable task, Object handle) {
    maybeMakeThread();
    if (room == Integer.MAX_VALUE) Model.assumes("pool_queues");
    else if (pool.mostThreads != Integer.MAX_VALUE && Model.anyBoolean()) return false;
    boolean isOwnFuture = handle != null && task instanceof FutureTask;
    if (isOwnFuture) ((FutureTask) task).hasOwnThread = true;
    Threads.start(new Job(task, isOwnFuture, isInTurn(task)), handle, this);
    return true;
  }

  private boolean hasOneThread() { return pool instanceof ScheduledThreadPoolExecutor ? pool.coreSize == 1 : pool.mostThreads == 1; }

  /** Whether the task starts only after all earlier ones have ended. */
  private boolean isInTurn(Runnable task) {
    if (!hasOneThread() || pool.coreSize != 1 || room != Integer.MAX_VALUE || task instanceof ScheduledTask) return false;
    turns.isTaken = true;
    return !Threads.isContested(turns) && !pool.coreTimesOut && !hasLostThread;
  }

  /** The thread that a factory makes is not started. It only shows what the real ones are like. */
  private void maybeMakeThread() {
    ThreadFactory factory = pool.factory;
    if (factory instanceof PlainFactory || Model.anyBoolean()) return;
    Runnable given = () -> Model.open("the program runs a pool's worker by itself");
    Thread thread = (Thread) (Object) factory.newThread(given);
    if (thread == null) Model.open("a thread factory may refuse");
    Thread.UncaughtExceptionHandler handler = thread.joinCrew(given);
    if (handler != null && Model.anyBoolean()) someHandler = handler;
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
      if (!isOwnFuture && !(pool.factory instanceof PlainFactory)) runWatched();
      else if (!isOwnFuture && hasOneThread()) runNotingLoss();
      else if (task instanceof ScheduledTask timed && timed.repeats) repeat();
      else runTask();
      // A thread that times out may make its own successor.
      if (pool.coreSize == 0 || pool.coreTimesOut) maybeMakeThread();
    }

    /** The runs do not overlap, but each may be in another thread of the pool. */
    private void repeat() {
      while (Model.anyBoolean()) {
        if (hasOneThread()) runAlone(this);
        else Threads.start(this::runOnce, task, Jobs.this);
      }
    }

    private synchronized void runOnce() {
      Crew.enter();
      work();
    }

    private void runTask() {
      if (hasOneThread()) runAlone(this);
      else work();
    }

    void work() {
      if (isOwnFuture) ((FutureTask) task).runInOwnThread();
      else task.run();
    }

    private void runNotingLoss() {
      try {
        runTask();
      } catch (RuntimeException | AssertionError thrown) {
        hasLostThread = true;
        throw thrown;
      }
    }

    /** A dying thread makes its successor, and then calls its handler, perhaps after the pool has terminated. */
    private void runWatched() {
      try {
        runNotingLoss();
      } catch (Throwable thrown) {
        maybeMakeThread();
        Thread.UncaughtExceptionHandler handler = someHandler;
        if (handler != null) Threads.start(() -> { Crew.enter(); Thread.report(handler, thrown); }, null, null);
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
