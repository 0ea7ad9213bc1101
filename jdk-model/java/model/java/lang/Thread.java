package model.java.lang;

import java.lang.InterruptedException;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** The main thread. Once unknown code may have started another, the model is not used for it. */
@SharedIdentity
public class Thread {
  public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

  /** Set by a print stream or writer whose sink was interrupted. */
  public static boolean mayBeInterrupted;

  /** Whether the program has made it. To start it is unknown code. */
  private boolean isNew;

  private Runnable task;

  private Thread(boolean isNew) { this.isNew = isNew; }

  public Thread() { this(true); }
  public Thread(String name) { this(null, name); }
  public Thread(Runnable task) { this(task, ""); }

  public Thread(Runnable task, String name) {
    this(true);
    Fail.ifNull(name);
    this.task = task;
  }

  public void run() {
    if (task != null) task.run();
  }

  public final void setDaemon(boolean isDaemon) {
    if (!isNew) throw (java.lang.RuntimeException) Fail.vague(new java.lang.IllegalThreadStateException());
  }

  public final void setPriority(int priority) {
    if (priority < 1 || priority > 10) throw Fail.argument();
  }

  public final void join() {
    if (!isNew) Model.open("a thread waits for its own end");
  }

  public void interrupt() { mayBeInterrupted = true; }
  public final void setName(String name) { Fail.ifNull(name); }
  public final boolean isAlive() { return !isNew; }
  public final boolean isDaemon() { return Model.anyBoolean(); }
  public final boolean isVirtual() { return false; }
  public State getState() { return isNew ? State.NEW : State.RUNNABLE; }
  public long getId() { return threadId(); }
  public final long threadId() { return 1 + (Model.anyLong() >>> 2); }
  public StackTraceElement[] getStackTrace() { return StackTraceElement.anyTrace(); }
  public String toString() { return Any.nonEmptyString(); }
  public static void onSpinWait() {}

  public static boolean holdsLock(Object object) {
    Fail.ifNull(object);
    return Model.anyBoolean();
  }

  public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
    if (nanoseconds < 0 || nanoseconds > 999_999) throw Fail.argument();
    sleep(milliseconds);
  }

  public static Thread currentThread() { return new Thread(false); }
  public static boolean interrupted() { return mayBeInterrupted && Model.anyBoolean(); }
  public static void yield() {}

  public static void sleep(long milliseconds) throws InterruptedException {
    if (milliseconds < 0) throw Fail.argument();
    if (interrupted()) throw (InterruptedException) Fail.vague(new InterruptedException());
  }

  public final int getPriority() { return Any.between(1, 10); }
  public final String getName() { return Any.string(); }
  public ClassLoader getContextClassLoader() {
    Fail.ifSubclass(this, Thread.class);
    return new AppLoader();
  }

  public boolean isInterrupted() { return interrupted(); }
}
