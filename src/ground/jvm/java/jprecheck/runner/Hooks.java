package jprecheck.runner;

import java.util.concurrent.locks.Condition;

/** What {@link Gates} makes the program call. Once a schedule is over, they add nothing. */
public final class Hooks {
  static volatile Conductor conductor;

  /** The monitor is that of a synchronized method, which the thread has just taken. */
  public static void enter(int site, Object monitor) {
    Conductor active = conductor;
    if (active != null) active.enter(site, monitor);
  }

  public static void before(int site) {
    Conductor active = conductor;
    if (active != null) active.before(site);
  }

  public static void after(int site) {
    Conductor active = conductor;
    if (active != null) active.after(site);
  }

  /** The call may have given a task to another thread. */
  public static void afterHandover(int site) {
    Conductor active = conductor;
    if (active != null) active.afterHandover(site);
  }

  public static void signal(Object waitedOn) {
    Signals.send(waitedOn);
  }

  public static void waitOn(Object monitor) throws InterruptedException {
    waitOn(monitor, 0);
  }

  public static void waitOn(Object monitor, long millis) throws InterruptedException {
    Conductor active = conductor;
    if (active == null || millis < 0) monitor.wait(millis);
    else active.awaitSignal(monitor, millis, () -> monitor.wait(1));
  }

  public static void await(Condition condition) throws InterruptedException {
    Conductor active = conductor;
    if (active == null) condition.await();
    else active.awaitSignal(condition, 0, () -> condition.awaitNanos(1_000_000));
  }
}
