package model.java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class ReentrantLock {
  private final Holds holds = new Holds();
  private final boolean isFair;

  public ReentrantLock() { this(false); }
  public ReentrantLock(boolean isFair) { this.isFair = isFair; }

  //# include Locking

  private boolean tryAcquire() {
    holds.acquire(Integer.MAX_VALUE);
    return true;
  }

  public int getHoldCount() { return holds.count; }
  public boolean isHeldByCurrentThread() { return holds.count > 0; }
  public boolean isLocked() { return holds.count > 0; }
  public final boolean isFair() { return isFair; }
  public final boolean hasQueuedThreads() { return false; }
  public final int getQueueLength() { return 0; }
}
