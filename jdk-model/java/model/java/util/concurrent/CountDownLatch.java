package model.java.util.concurrent;

import java.util.concurrent.TimeUnit;
import model.jprecheck.Any;
import model.jprecheck.Arrivals;
import model.jprecheck.Fail;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/** Only the executor counts. A proof lets every wait end, and takes the order from the arrivals. */
public class CountDownLatch {
  private final Arrivals arrivals = new Arrivals();
  private final int parties;
  private int left;

  public CountDownLatch(int parties) {
    Threads.require();
    if (parties < 0) throw Fail.argument();
    this.parties = left = parties;
  }

  public void countDown() {
    Threads.arrive(arrivals);
    if (Threads.isScheduled() && left > 0) left--;
  }

  public void await() throws InterruptedException { await(Waits.NO_LIMIT); }
  public boolean await(long time, TimeUnit unit) throws InterruptedException { return await(Waits.limit(time, unit)); }

  private boolean await(long limit) throws InterruptedException {
    Waits.ifInterrupted();
    while (Threads.isScheduled() && left > 0) {
      if (!Waits.block(limit)) return false;
    }
    if (!Threads.isScheduled() && !Waits.mayEndInTime(limit)) return false;
    Threads.allArrived(arrivals, parties);
    return true;
  }

  public long getCount() { return Threads.isScheduled() ? left : Any.between(0, parties); }

  public String toString() {
    hashCode();
    return Any.nonEmptyString();
  }
}
