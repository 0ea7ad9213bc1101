package model.java.util.concurrent.locks;

import model.java.lang.Thread;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/** Only the executor keeps permits: a thread may leave {@code park} for no reason. */
public class LockSupport {
  private LockSupport() {}

  public static void park() { stay(Waits.NO_LIMIT); }
  public static void park(Object blocker) { park(); }
  public static void parkNanos(long nanos) { stay(Math.max(0, nanos)); }
  public static void parkNanos(Object blocker, long nanos) { parkNanos(nanos); }
  public static void parkUntil(long deadline) { stay(1); }
  public static void parkUntil(Object blocker, long deadline) { parkUntil(deadline); }

  public static void unpark(Thread thread) {
    if (Threads.isScheduled() && thread != null) thread.hasPermit = true;
  }

  private static void stay(long limit) {
    if (!Threads.isScheduled() || limit == 0) return;
    Thread self = Thread.currentThread();
    while (!self.hasPermit && !self.hasInterrupt && Waits.blockUninterruptibly(limit)) {}
    self.hasPermit = false;
  }
}
