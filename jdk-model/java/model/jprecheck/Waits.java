package model.jprecheck;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import model.java.lang.Thread;

/** Waits that an interrupt ends. A limit is in nanoseconds, and only the executor tells two finite ones apart. */
public final class Waits {
  public static final long NO_LIMIT = -1;

  private Waits() {}

  public static long limit(long time, TimeUnit unit) {
    Fail.ifNull(unit);
    return Threads.isScheduled() && time > 0 ? unit.toNanos(time) : 0;
  }

  public static long limit(Duration duration) {
    Fail.ifNull(duration);
    return Threads.isScheduled() ? Math.max(0, TimeUnit.NANOSECONDS.convert(duration)) : 0;
  }

  /** The time of {@code sleep}, {@code wait} or {@code join}. */
  public static long limit(long millis, int nanos) {
    if (millis < 0 || nanos < 0 || nanos > 999_999) throw Fail.argument();
    return Threads.isScheduled() ? Math.min(millis, Long.MAX_VALUE / 2_000_000) * 1_000_000 + nanos : 0;
  }

  /** The same, where zero means no limit. */
  public static long limitOrNone(long millis, int nanos) {
    return millis == 0 && nanos == 0 ? NO_LIMIT : limit(millis, nanos);
  }

  public static void ifInterrupted() throws InterruptedException {
    if (Thread.interrupted()) throw Fail.interrupted();
  }

  /** The body of a loop that waits for a condition. False once the time is up. */
  public static boolean block(long limit) throws InterruptedException {
    ifInterrupted();
    return blockUninterruptibly(limit);
  }

  public static boolean blockUninterruptibly(long limit) {
    if (limit != NO_LIMIT) return limit > 0 && Threads.blockFor(limit);
    // The models that get here are not used once unknown code may have started a thread.
    if (!Threads.areFollowed()) Model.halt();
    Threads.block();
    return true;
  }

  /** Waits for the threads of this handle or group. Only a true answer gives order. */
  public static boolean forEnd(Object handle, long limit) throws InterruptedException {
    while (!Threads.haveEnded(handle)) {
      if (!block(limit)) return false;
    }
    Threads.awaitEnd(handle);
    return true;
  }

  /** For a proof that does not follow the condition: whether a wait, which may be needless, ends in time. */
  public static boolean mayEndInTime(long limit) throws InterruptedException {
    if (Thread.mayBeInterrupted() && Model.anyBoolean()) ifInterrupted();
    return limit == NO_LIMIT || Model.anyBoolean();
  }
}
