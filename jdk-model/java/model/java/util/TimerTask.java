package model.java.util;

import model.jprecheck.Model;
import model.jprecheck.Threads;

public abstract class TimerTask implements Runnable {
  volatile boolean isScheduled, isCancelled;

  /** The executor's record of the next run, on the clock of the timer. */
  long due, period;
  boolean isSpent;

  protected TimerTask() { Threads.require(); }

  public long scheduledExecutionTime() { return Model.anyLong(); }

  public boolean cancel() {
    boolean wasPending = isScheduled && !isCancelled && (Threads.isScheduled() ? !isSpent : Model.anyBoolean());
    isCancelled = true;
    return wasPending;
  }
}
