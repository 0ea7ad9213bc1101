package model.java.util.concurrent;

import java.util.ArrayList;
import java.util.List;
import model.java.util.SharedQueue;
import model.jprecheck.Waits;

/** A pool in the executor. It starts the threads that the JDK starts, and they take tasks from a queue. */
final class Workers extends Dispatcher {
  private final ThreadPoolExecutor pool;
  private final SharedQueue waiting;

  /** Whether a task is accepted only for a thread that is waiting for one. */
  private final boolean handsOff;

  private final List<Thread> threads = new ArrayList<>();
  private int size, idle;

  Workers(ThreadPoolExecutor pool, SharedQueue waiting, int room) {
    this.pool = pool;
    this.handsOff = room == 0;
    this.waiting = waiting == null || handsOff ? new SharedQueue(Integer.MAX_VALUE) : waiting;
  }

  boolean accept(Runnable task, Object handle) {
    boolean isTimed = task instanceof ScheduledTask;
    if (!isTimed && size < pool.coreSize && addThread(task)) return true;
    if ((handsOff && idle <= waiting.size()) || !waiting.offer(task, false)) {
      return size < pool.mostThreads && addThread(task);
    }
    if (size == 0 || isTimed && size < pool.coreSize) addThread(null);
    return true;
  }

  private boolean addThread(Runnable first) {
    size++;
    Thread thread = null;
    try {
      thread = pool.factory.newThread(() -> work(first));
    } finally {
      if (thread == null) size--;
    }
    if (thread == null) return false;
    threads.add(thread);
    thread.start();
    return true;
  }

  private void work(Runnable first) {
    try {
      for (Runnable task = first != null ? first : next(); task != null; task = next()) {
        if (pool.isStopped) Thread.currentThread().interrupt();
        else Thread.interrupted();
        task.run();
      }
    } catch (Throwable thrown) {
      size--;
      if (!pool.isShutdown || waiting.size() > 0) addThread(null);
      throw thrown;
    }
    size--;
  }

  private Runnable next() {
    boolean isPatient = true;
    while (!pool.isStopped) {
      if (waiting.size() > 0) {
        Runnable task = pool instanceof ScheduledThreadPoolExecutor timed ? timed.takeDue(waiting) : (Runnable) waiting.poll(true);
        if (task != null) return task;
        continue;
      }
      if (pool.isShutdown || !isPatient) break;
      idle++;
      isPatient = Waits.blockUninterruptibly(size > pool.coreSize || pool.coreTimesOut ? pool.keepAlive : Waits.NO_LIMIT);
      idle--;
    }
    return null;
  }

  boolean isIdle() { return size == 0 && waiting.size() == 0; }

  List<Runnable> stop() {
    for (Thread thread : threads) thread.interrupt();
    List<Runnable> tasks = new ArrayList<>();
    while (waiting.size() > 0) tasks.add((Runnable) waiting.poll(true));
    return tasks;
  }
}
