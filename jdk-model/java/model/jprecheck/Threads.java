package model.jprecheck;

/**
 * The operations for threads that the analyzer supplies. None of them checks its arguments or throws.
 *
 * <p>The executor runs one schedule, and never switches threads inside a model unless it blocks or
 * calls the program. A proof lets other threads run between any two accesses. So each field of a model
 * that threads may share is one of these, or else a race on it ends the proof:
 *
 * <ul>
 *   <li>{@code volatile}, or written only before its object is shared;
 *   <li>used only under a lock, such as that of a {@code synchronized} method. See also {@link Atomic};
 *   <li>{@code transient}: each thread has its own copy, which starts with the default value.
 * </ul>
 */
public final class Threads {
  private static volatile boolean hasForked;

  private Threads() {}

  /** Whether a second thread has been started, and is followed. */
  public static boolean areSeveral() { return areFollowed() && hasForked; }

  /** Whether the engine can follow a second thread. If not, the model gives up before it forks. */
  public static native boolean areFollowed();

  /** Gives up unless threads are followed. What is made for threads calls it first. */
  public static void require() {
    if (!areFollowed()) Model.open("it starts a thread");
  }

  /** True in the executor only. What a model does for false must allow all that a JVM can do. */
  public static native boolean isScheduled();

  /**
   * In a proof: whether one thread may write a field of the object while another uses it. It may turn true only
   * after the code for false has run, so that code must not race either.
   */
  public static native boolean isContested(Object object);

  /** In a proof: whether another running thread may reach the object. */
  public static native boolean isShared(Object object);

  /** In a proof: whether it relies on a lock that this thread holds, or on an atomic step. */
  public static native boolean isGuarding();

  /**
   * Runs the body in a new thread. A {@code RuntimeException} that leaves it is a violation. Both the
   * handle and the group, which may be null, name the thread for {@link #awaitEnd}.
   */
  public static void start(Runnable body, Object handle, Object group) {
    require();
    if (!hasForked) hasForked = true;
    fork(body, handle, group);
  }

  private static native void fork(Runnable body, Object handle, Object group);

  /** What a new thread runs. */
  static void enter(Runnable body) { body.run(); }

  /** What the main thread runs in a proof, once an exception has left the entry. */
  static void leave(Throwable thrown) {
    if (hasForked) model.java.lang.Thread.report(null, thrown);
  }

  /**
   * Waits for the end of each thread that has this handle or group; a member of the group waits only
   * for those that were started before it. All that they did then happens-before what follows, so a
   * model may call this only where the JDK promises as much.
   */
  public static native void awaitEnd(Object handle);

  /** Whether {@link #awaitEnd} would return at once. In a proof, either answer is possible. */
  public static native boolean haveEnded(Object handle);

  /** Waits until the JVM begins to exit. In a proof it returns at once, since a signal may come. */
  public static native void awaitExit();

  // Reentrant locks, for which a thread waits. The exclusive one is the object's monitor.
  public static native void acquire(Object lock);
  public static native void release(Object lock);
  public static native void acquireShared(Object lock);
  public static native void releaseShared(Object lock);

  // Whether that would not wait. In a proof, either answer is possible.
  public static native boolean canAcquire(Object lock);
  public static native boolean canAcquireShared(Object lock);

  /** Whether this thread holds the monitor. In a proof, either answer is possible unless it surely does. */
  public static native boolean holds(Object lock);

  // The two halves of a wait: to give up all exclusive holds of the lock, and to take as many again.
  public static native void suspend(Object lock);
  public static native void resume(Object lock);

  /**
   * The body of a loop that waits for a condition and does nothing else. The executor returns once
   * another thread has run. A proof goes no further, since it has also seen the condition hold.
   */
  public static native void block();

  /** As {@link #block}, but false if the time is up first. In a proof it is always false. */
  public static native boolean blockFor(long nanoseconds);

  /** Advice for proofs: this thread is about to count a latch down. */
  public static native void arrive(Arrivals arrivals);

  /** Advice for proofs: at least so many calls of {@link #arrive} happen-before what follows. */
  public static native void allArrived(Arrivals arrivals, int parties);
}
