package model.java.lang;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

/** No thread is ever started or interrupted, so there is only the main one. */
@SharedIdentity
public class Thread {
  public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

  public Thread() {}

  public static Thread currentThread() { return new Thread(); }
  public static boolean interrupted() { return false; }
  public static void yield() {}

  public static void sleep(long milliseconds) {
    if (milliseconds < 0) throw Fail.argument();
  }

  public final int getPriority() { return Any.between(1, 10); }
  public final String getName() { return Any.string(); }
  public boolean isInterrupted() { return false; }
}
