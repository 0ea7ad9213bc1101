package model.jprecheck;

import model.java.lang.Thread;

/**
 * The wait sets of monitors and conditions. The executor keeps one list of all waiters, and wakes the
 * oldest first, as HotSpot does. In a proof every wait may end at once (JLS 17.2.1).
 */
public final class Monitors {
  private static Waiter oldest;

  private static final class Waiter {
    Object waitSet;
    Waiter next;
    boolean isWoken;
  }

  private Monitors() {}

  static void await(Object monitor) throws InterruptedException { await(monitor, 0, 0); }

  static void await(Object monitor, long millis, int nanos) throws InterruptedException {
    long limit = Waits.limitOrNone(millis, nanos);
    requireHeld(monitor);
    if (!Threads.areFollowed() && Model.anyBoolean()) throw Fail.interrupted();
    await(monitor, monitor, limit);
  }

  static void wakeOne(Object monitor) {
    requireHeld(monitor);
    signal(monitor);
  }

  static void wakeAll(Object monitor) {
    requireHeld(monitor);
    signalAll(monitor);
  }

  private static void requireHeld(Object monitor) {
    if (!Threads.holds(monitor)) throw Fail.monitorState();
  }

  /** False if the time is up. */
  public static boolean await(Object lock, Object waitSet, long limit) throws InterruptedException {
    Waits.ifInterrupted();
    Threads.suspend(lock);
    boolean isWoken = Threads.isScheduled() ? stay(waitSet, limit, Thread.currentThread()) : Model.anyBoolean();
    Threads.resume(lock);
    if (!isWoken) Waits.ifInterrupted();
    return isWoken;
  }

  public static void awaitUninterruptibly(Object lock, Object waitSet) {
    Threads.suspend(lock);
    if (Threads.isScheduled()) stay(waitSet, Waits.NO_LIMIT, null);
    Threads.resume(lock);
  }

  /** An interrupt of the thread, unless that is null, ends the stay too. */
  private static boolean stay(Object waitSet, long limit, Thread thread) {
    Waiter waiter = new Waiter();
    waiter.waitSet = waitSet;
    Waiter last = oldest;
    while (last != null && last.next != null) last = last.next;
    if (last == null) oldest = waiter;
    else last.next = waiter;
    while (!waiter.isWoken && (thread == null || !thread.hasInterrupt) && Waits.blockUninterruptibly(limit)) {}
    if (oldest == waiter) oldest = waiter.next;
    for (Waiter other = oldest; other != null; other = other.next) {
      if (other.next == waiter) other.next = waiter.next;
    }
    return waiter.isWoken;
  }

  /** False if there was no waiter left to wake. */
  public static boolean signal(Object waitSet) {
    if (!Threads.isScheduled()) return false;
    Waiter waiter = oldest;
    while (waiter != null && (waiter.isWoken || waiter.waitSet != waitSet)) waiter = waiter.next;
    if (waiter != null) waiter.isWoken = true;
    return waiter != null;
  }

  public static void signalAll(Object waitSet) {
    while (signal(waitSet)) {}
  }
}
