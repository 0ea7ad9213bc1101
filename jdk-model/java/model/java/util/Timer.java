package model.java.util;

import java.util.concurrent.TimeUnit;
import model.java.lang.Crew;
import model.java.lang.Thread;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/** The executor runs the timer's thread. In a proof each task has a thread of its own, and runs under one lock. */
public class Timer {
  private static final long ONCE = -1;

  private final Object lock = new Object();

  /** Also set when a task ends the timer's thread. */
  private volatile boolean isCancelled;

  private final ArrayList tasks = Threads.isScheduled() ? new ArrayList() : null;
  private long now;

  public Timer() { this("", false); }
  public Timer(boolean isDaemon) { this("", isDaemon); }
  public Timer(String name) { this(name, false); }

  public Timer(String name, boolean isDaemon) {
    Threads.require();
    Fail.ifNull(name);
    if (!Threads.isScheduled()) return;
    Thread thread = new Thread(this::serve);
    thread.setDaemon(isDaemon);
    thread.start();
  }

  public void cancel() { isCancelled = true; }
  public int purge() { return Any.size(); }
  public void schedule(TimerTask task, long delay) { add(task, checked(delay), ONCE); }
  public void schedule(TimerTask task, Date time) { add(task, until(time), ONCE); }

  //# for $schedule: schedule, scheduleAtFixedRate
  public void $schedule(TimerTask task, long delay, long period) { add(task, checked(delay), positive(period)); }
  public void $schedule(TimerTask task, Date time, long period) {
    positive(period);
    add(task, until(time), period);
  }

  //# end
  /** The JDK refuses a time that wraps. */
  private static long checked(long delay) {
    if (delay < 0 || delay > Long.MAX_VALUE / 2 && System.currentTimeMillis() + delay < 0) throw Fail.argument();
    return delay;
  }

  private static long positive(long period) {
    if (period <= 0) throw Fail.argument();
    return period;
  }

  private static long until(Date time) {
    long millis = time.getTime();
    if (millis < 0) throw Fail.argument();
    return millis - System.currentTimeMillis();
  }

  private void add(TimerTask task, long delay, long period) {
    if (isCancelled || task.isScheduled || task.isCancelled) throw Fail.state();
    task.isScheduled = true;
    if (Threads.isScheduled()) {
      task.due = later(delay);
      task.period = period;
      tasks.add(task);
      return;
    }
    Threads.start(() -> {
      Crew.enter();
      for (boolean mayRun = true; mayRun && Model.anyBoolean(); mayRun = period != ONCE) runAlone(task);
    }, null, null);
  }

  private long later(long millis) {
    return now + Math.min(Waits.limit(millis, TimeUnit.MILLISECONDS), Long.MAX_VALUE - now);
  }

  private void runAlone(TimerTask task) {
    try {
      synchronized (lock) { task.run(); }
    } catch (Throwable thrown) {
      isCancelled = true;
      if (!Threads.isScheduled() && Thread.getDefaultUncaughtExceptionHandler() != null) {
        Threads.start(() -> { Crew.enter(); Thread.report(null, thrown); }, null, null);
      }
      throw thrown;
    }
  }

  private void serve() {
    while (!isCancelled) {
      TimerTask first = null;
      for (Object each : tasks.toArray()) {
        TimerTask task = (TimerTask) each;
        if (!task.isCancelled && !task.isSpent && (first == null || task.due < first.due)) first = task;
      }
      if (first == null) Threads.block();
      else if (first.due > now) {
        if (!Threads.blockFor(first.due - now)) now = first.due;
      } else {
        first.isSpent = first.period == ONCE;
        first.due = later(first.period);
        runAlone(first);
      }
    }
  }
}
