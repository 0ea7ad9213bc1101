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

  public Thread() {}

  public static Thread currentThread() { return new Thread(); }
  public static boolean interrupted() { return mayBeInterrupted && Model.anyBoolean(); }
  public static void yield() {}

  public static void sleep(long milliseconds) throws InterruptedException {
    if (milliseconds < 0) throw Fail.argument();
    if (interrupted()) throw (InterruptedException) Fail.vague(new InterruptedException());
  }

  public final int getPriority() { return Any.between(1, 10); }
  public final String getName() { return Any.string(); }
  public boolean isInterrupted() { return interrupted(); }
}
