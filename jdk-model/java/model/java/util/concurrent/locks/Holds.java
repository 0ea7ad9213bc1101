package model.java.util.concurrent.locks;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/**
 * How often the only thread holds a lock. Once unknown code may have started another, no model of
 * this package is used.
 */
final class Holds {
  int count;

  /** Past the limit a JDK throws an {@code Error}. */
  void acquire(int limit) {
    if (count < 0) Model.halt();
    if (count >= limit) throw (Error) Fail.vague(new Error());
    count++;
  }

  void require() {
    if (count <= 0) throw (RuntimeException) Fail.vague(new IllegalMonitorStateException());
  }

  void release() {
    require();
    count--;
  }

  static void mayBeInterrupted() throws InterruptedException { model.java.lang.Thread.sleep(0); }
}
