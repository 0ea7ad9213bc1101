package model.java.lang;

import model.jprecheck.SharedIdentity;

/** A virtual thread, or in a proof one of the {@link Crew}. The JDK has subclasses for them. */
@SharedIdentity
final class JdkThread extends Thread {
  JdkThread() { super(true); }

  JdkThread(Runnable task) {
    super(task);
    isVirtual = true;
  }
}
