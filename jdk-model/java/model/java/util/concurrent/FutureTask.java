package model.java.util.concurrent;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import model.java.lang.Crew;
import model.java.lang.Thread;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/**
 * A task and its result. In a proof, one that a pool has made is the handle of its own thread, and no other
 * thread looks at the result before it has waited for that one.
 */
public class FutureTask implements Future, Runnable {
  private final Callable<?> callable;
  private final Runnable action;
  private final Object fixedResult;

  volatile Outcome outcome;
  volatile Throwable failure;
  private volatile boolean isCancelled;
  private volatile Thread runner;

  /** Set in a proof, before the task gets a thread of its own. */
  volatile boolean hasOwnThread;

  public FutureTask(Callable<?> callable) { this(callable, null, null); }
  public FutureTask(Runnable action, Object result) { this(null, action, result); }

  FutureTask(Callable<?> callable, Runnable action, Object fixedResult) {
    Threads.require();
    if (callable == null && action == null) throw Fail.nullPointer();
    this.callable = callable;
    this.action = action;
    this.fixedResult = fixedResult;
  }

  final Object call() throws Exception {
    if (callable != null) return callable.call();
    action.run();
    return fixedResult;
  }

  /** Whether its pool has cancelled it. */
  boolean isWithdrawn() { return false; }

  final boolean isOff() { return isCancelled || isWithdrawn(); }

  /** What the task's own thread does in a proof. */
  void runInOwnThread() {
    if (isCancelled) return;
    try {
      outcome = new Outcome(call());
    } catch (Throwable thrown) {
      failure = thrown;
    }
  }

  public void run() {
    if (!claim()) return;
    Object value;
    try {
      value = call();
    } catch (Throwable thrown) {
      runner = null;
      setException(thrown);
      return;
    }
    runner = null;
    set(value);
  }

  protected boolean runAndReset() {
    if (!claim()) return false;
    try {
      call();
    } catch (Throwable thrown) {
      setException(thrown);
    }
    runner = null;
    return !isSettled();
  }

  private boolean claim() {
    if (hasOwnThread) Model.open("the program runs a task that a pool has taken");
    if (runner != null || isSettled()) return false;
    runner = Thread.currentThread();
    return true;
  }

  private boolean isSettled() { return isOff() || outcome != null || failure != null; }
  protected void done() {}

  protected void set(Object value) {
    if (isSettled()) return;
    outcome = new Outcome(value);
    done();
  }

  protected void setException(Throwable thrown) {
    if (thrown == null) Model.open("a task fails with null");
    if (isSettled()) return;
    failure = thrown;
    done();
  }

  public boolean cancel(boolean interrupts) {
    if (hasEnded()) return false;
    isCancelled = true;
    if (interrupts) {
      Thread running = runner;
      if (hasOwnThread) Crew.mayBeInterrupted = true;
      if (running != null) running.interrupt();
    }
    done();
    return true;
  }

  private boolean hasEnded() { return hasOwnThread ? isOff() || Model.anyBoolean() : isSettled(); }
  public boolean isDone() { return hasEnded(); }
  public boolean isCancelled() { return isOff(); }

  public Object get() throws InterruptedException, ExecutionException {
    await(Waits.NO_LIMIT);
    return report();
  }

  public Object get(long time, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
    if (!await(Waits.limit(time, unit))) throw Fail.timeout();
    return report();
  }

  final boolean await(long limit) throws InterruptedException {
    if (hasOwnThread) {
      if (!Waits.mayEndInTime(limit)) return false;
      if (isOff()) throw Fail.cancelled();
    }
    Threads.awaitEnd(this);
    while (!isSettled()) {
      if (!Waits.block(limit)) return false;
    }
    return true;
  }

  private Object report() throws ExecutionException {
    if (isOff()) throw Fail.cancelled();
    Outcome success = outcome;
    if (success != null) return success.value;
    Throwable thrown = failure;
    if (thrown == null) Model.halt();
    throw new ExecutionException(thrown);
  }

  public State state() {
    if (isOff()) return State.CANCELLED;
    if (hasOwnThread && Model.anyBoolean()) return State.RUNNING;
    Threads.awaitEnd(this);
    return outcome != null ? State.SUCCESS : failure != null ? State.FAILED : State.RUNNING;
  }

  public Object resultNow() {
    Outcome success = outcome;
    if (isCancelled || success == null) throw Fail.state();
    return success.value;
  }

  public Throwable exceptionNow() {
    Throwable thrown = failure;
    if (isCancelled || thrown == null) throw Fail.state();
    return thrown;
  }

  public String toString() {
    hashCode();
    if (Model.anyBoolean()) String.valueOf(callable != null ? callable : action);
    if (Model.anyBoolean()) String.valueOf(failure);
    return Any.nonEmptyString();
  }
}
