package model.java.lang;

import java.lang.InterruptedException;
import java.time.Duration;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/**
 * A thread. Where threads are not followed, each {@code currentThread()} is a new object for the only
 * one, and once unknown code may have started another, the model is not used.
 */
@SharedIdentity
public class Thread {
  public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

  public interface UncaughtExceptionHandler {
    void uncaughtException(Thread thread, java.lang.Throwable thrown);
  }

  //# include Builders

  /** Set by a print stream or writer whose sink was interrupted, and by any interrupt that is not followed. */
  public static volatile boolean anyMayBeInterrupted;

  /** Null until the main thread, or a task in a proof, asks for it. */
  private static transient Thread current;

  static transient boolean isForked;
  private static long lastSerial;
  private static volatile UncaughtExceptionHandler defaultHandler;

  /** It tells the executor that two objects are two threads. In a proof it is zero. */
  private final long serial = Threads.isScheduled() ? ++lastSerial : 0;

  private Runnable task;
  private volatile String name;
  private volatile UncaughtExceptionHandler handler;
  volatile boolean isStarted;
  public volatile boolean hasInterrupt;
  volatile boolean isDaemon;
  private volatile boolean isDaemonKnown;
  boolean isVirtual;

  /** The executor's permit for {@code LockSupport.park}. */
  public boolean hasPermit;

  /** Whether it runs without a call of {@code start} that the engine has seen, so that nothing can wait for it. */
  private volatile boolean isForeign;

  /** In a proof: whether it is of the {@link Crew}. */
  private volatile boolean isPooled;

  /** Whether it is a shutdown hook, and whether it ever was. */
  volatile boolean isHook, wasHook;

  Thread(boolean isPooled) {
    this.isPooled = isPooled;
    isStarted = isForeign = true;
  }

  public Thread() { this((Runnable) null); }
  public Thread(String name) { this((Runnable) null, name); }

  public Thread(Runnable task) {
    this.task = task;
    if (Threads.isScheduled()) isDaemon = current != null && current.isDaemon;
  }

  public Thread(Runnable task, String name) {
    this(task);
    Fail.ifNull(name);
    this.name = name;
  }

  public Thread(ThreadGroup group, Runnable task) { this(task); requireNone(group); }
  public Thread(ThreadGroup group, String name) { this(group, null, name); }
  public Thread(ThreadGroup group, Runnable task, String name) { this(task, name); requireNone(group); }
  public Thread(ThreadGroup group, Runnable task, String name, long stackSize) { this(group, task, name); }

  private static void requireNone(ThreadGroup group) {
    if (group != null) Model.open("thread groups are not modelled");
  }

  public static Thread currentThread() {
    if (!Threads.areFollowed()) return new Thread(false);
    Crew.dependOnThread();
    if (current == null) current = Crew.hasThisThread ? new JdkThread() : new Thread(false);
    return current;
  }

  /** Whether this is not the main thread. */
  public static boolean isSecondary() { return Threads.areFollowed() && isForked; }

  /** Whether earlier tasks, which a proof has given threads of their own, may have run in this thread. */
  public static boolean isReused() { return Threads.areFollowed() && Crew.hasThisThread; }

  /** Older JDKs drop the task of a thread that has ended. */
  public void run() {
    if (isStarted && !isForeign && Threads.haveEnded(this) && Model.anyBoolean()) return;
    if (task != null && !isVirtual) task.run();
  }

  public void start() {
    requireFollowed();
    if (isStarted || mayRunAsHook()) throw Fail.threadState();
    isStarted = true;
    Threads.start(new Life(this), this, null);
  }

  void requireFollowed() {
    Threads.require();
    if (InheritableThreadLocal.isInUse) refuseToInherit();
    if (isOfTheJdk()) return;
    // The JDK calls these by itself.
    //# for $method: interrupt, isInterrupted, getContextClassLoader, getUncaughtExceptionHandler, getState
    if (!Model.inherits(getClass(), "$method")) Fail.inherited();
    //# end
  }

  private boolean isOfTheJdk() { return getClass() == Thread.class || this instanceof JdkThread; }

  static void refuseToInherit() { Model.open("a thread may inherit an InheritableThreadLocal"); }

  /** In a proof a hook runs from the moment of its registration, if at all. */
  private boolean mayRunAsHook() { return wasHook && !Threads.isScheduled() && Model.anyBoolean(); }

  /** What a started thread runs. */
  static final class Life implements Runnable {
    private final Thread thread;

    Life(Thread thread) { this.thread = thread; }

    public void run() {
      isForked = true;
      current = thread;
      UncaughtExceptionHandler handler = thread.handler;
      if (handler == null && defaultHandler == null && !Threads.isScheduled()) {
        work();
        return;
      }
      try {
        work();
      } catch (java.lang.Throwable thrown) {
        // The exception counts even if the handler never returns, as when it calls System.exit.
        if (thrown instanceof RuntimeException && !Threads.isScheduled() && Model.anyBoolean()) throw thrown;
        report(handler, thrown);
        throw thrown;
      }
    }

    private void work() {
      if (!thread.isOfTheJdk()) thread.run();
      else if (thread.task != null) thread.task.run();
    }
  }

  /** Calls the thread's own handler, or if that is null the default one. The JVM ignores what they throw. */
  public static void report(UncaughtExceptionHandler own, java.lang.Throwable thrown) {
    UncaughtExceptionHandler handler = own != null ? own : defaultHandler;
    if (handler == null) return;
    try {
      handler.uncaughtException(currentThread(), thrown);
    } catch (java.lang.Throwable ignored) {
      return;
    }
  }

  public void setUncaughtExceptionHandler(UncaughtExceptionHandler replacement) {
    Threads.require();
    if (isStarted || wasHook) Model.open("a thread gets a handler while it may be running");
    handler = replacement;
  }

  public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
    Threads.require();
    return defaultHandler;
  }

  /** A proof does not follow the errors of the JVM to the end of a thread, so one may come at any time. */
  public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler replacement) {
    Threads.require();
    defaultHandler = replacement;
    if (Threads.isScheduled() || replacement == null) return;
    Threads.start(() -> {
      Crew.enter();
      try {
        // Any call may raise one where a handler catches it.
        onSpinWait();
      } catch (java.lang.Error error) {
        report(replacement, error);
      }
    }, null, null);
  }

  /** For a proof: a pool has started this thread, which a factory has made for the task. Returns its handler. */
  public final UncaughtExceptionHandler joinCrew(Runnable given) {
    requireFollowed();
    if (isStarted || task != given) Model.open("a thread factory wraps or replaces the task that it is given");
    if (!isOfTheJdk()) Model.open("a pool's threads are of a class of the program");
    isStarted = isForeign = isPooled = true;
    if (hasInterrupt) Crew.mayBeInterrupted = true;
    return handler;
  }

  public final void join() throws InterruptedException { awaitEnd(Waits.NO_LIMIT); }
  public final void join(long millis) throws InterruptedException { join(millis, 0); }
  public final void join(long millis, int nanos) throws InterruptedException { awaitEnd(Waits.limitOrNone(millis, nanos)); }

  public final boolean join(Duration time) throws InterruptedException {
    long limit = Waits.limit(time);
    if (!isStarted) throw Fail.threadState();
    return awaitEnd(limit);
  }

  /** The JDK waits on the thread's monitor, so a caller that holds it lets go. */
  private synchronized boolean awaitEnd(long limit) throws InterruptedException {
    if (isForeign) Model.open("a thread waits for the main thread or for one of a pool");
    if (!Threads.areFollowed()) return true;
    Threads.suspend(this);
    boolean hasEnded;
    try {
      hasEnded = Waits.forEnd(this, limit);
    } catch (InterruptedException interrupt) {
      Threads.resume(this);
      throw interrupt;
    }
    Threads.resume(this);
    return hasEnded;
  }

  public final boolean isAlive() {
    if (!isStarted) return mayRunAsHook();
    if (isForeign) return !isPooled && !isSecondary() || Model.anyBoolean();
    if (!Threads.haveEnded(this)) return true;
    Threads.awaitEnd(this);
    return false;
  }

  public State getState() {
    if (!isStarted && !mayRunAsHook()) return State.NEW;
    if (isForeign && !isPooled && !isSecondary()) return State.RUNNABLE;
    if (!Threads.isScheduled()) return State.values()[Any.between(1, 5)];
    return !isForeign && Threads.haveEnded(this) ? State.TERMINATED : State.values()[Any.between(1, 4)];
  }

  public void interrupt() {
    if (!Threads.areFollowed()) anyMayBeInterrupted = true;
    else if (isPooled) Crew.mayBeInterrupted = true;
    else if (isStarted || Model.jdkAtLeast(14) || mayRunAsHook()) hasInterrupt = true;
  }

  /** Before JDK 14 a thread that has ended has no status. */
  public boolean isInterrupted() {
    if (anyMayBeInterrupted && Model.anyBoolean()) return true;
    if (isPooled) return Crew.mayBeInterrupted && Model.anyBoolean();
    return hasInterrupt && (Model.jdkAtLeast(14) || this == current || !isForeign && !Threads.haveEnded(this)
        || isForeign && Model.anyBoolean());
  }

  /** False if {@link #interrupted} surely is. */
  public static boolean mayBeInterrupted() {
    if (anyMayBeInterrupted) return true;
    if (!Threads.areFollowed()) return false;
    return Crew.hasThisThread ? Crew.mayBeInterrupted : current != null && current.hasInterrupt;
  }

  public static boolean interrupted() {
    if (anyMayBeInterrupted && Model.anyBoolean()) return true;
    if (!Threads.areFollowed()) return false;
    if (Crew.hasThisThread) return Crew.mayBeInterrupted && Model.anyBoolean();
    Thread self = current;
    if (self == null || !self.hasInterrupt) return false;
    self.hasInterrupt = false;
    return true;
  }

  public static void sleep(long millis) throws InterruptedException { sleep(millis, 0); }
  public static void sleep(long millis, int nanos) throws InterruptedException { pause(Waits.limit(millis, nanos)); }

  public static void sleep(Duration time) throws InterruptedException {
    if (!time.isNegative()) pause(Waits.limit(time));
  }

  private static void pause(long limit) throws InterruptedException {
    while (Waits.block(limit)) {}
  }

  public static void yield() { Threads.blockFor(1); }
  public static void onSpinWait() { Threads.blockFor(1); }

  public static boolean holdsLock(Object object) {
    Fail.ifNull(object);
    Crew.dependOnThread();
    return Threads.holds(object);
  }

  public final void setDaemon(boolean value) {
    if (isVirtual && !value) throw Fail.argument();
    if (isStarted && isAlive() || mayRunAsHook()) throw Fail.threadState();
    isDaemon = value;
    isDaemonKnown = true;
  }

  public final boolean isDaemon() { return isDaemonKnown || Threads.isScheduled() ? isDaemon : Model.anyBoolean(); }
  public final boolean isVirtual() { return isPooled ? Model.anyBoolean() : isVirtual; }

  public final void setName(String replacement) {
    Fail.ifNull(replacement);
    name = replacement;
  }

  /** Several objects may stand for a thread of a pool, or for the only one. */
  public final String getName() {
    String given = name;
    if (isPooled || !Threads.areFollowed() || given == null && isForeign) return Any.text();
    return given != null ? given : Model.concat("Thread-", Any.text());
  }

  public final void setPriority(int priority) {
    if (priority < 1 || priority > 10) throw Fail.argument();
  }

  public final int getPriority() { return Any.between(1, 10); }
  public long getId() { return threadId(); }
  public final long threadId() { return 1 + (Model.anyLong() >>> 2); }
  public StackTraceElement[] getStackTrace() { return StackTraceElement.anyTrace(); }
  public String toString() { return Any.nonEmptyString(); }

  public ClassLoader getContextClassLoader() {
    Fail.ifSubclass(this, Thread.class);
    if (isPooled) Model.open("a pool may give its threads any class loader");
    return new AppLoader();
  }
}
