package model.java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import model.jprecheck.Any;
import model.jprecheck.Waits;

public class ReentrantLock {
  private final Holds holds = new Holds(false);
  private final boolean isFair;

  public ReentrantLock() { this(false); }
  public ReentrantLock(boolean isFair) { this.isFair = isFair; }

  //# for $Mode: Exclusive
  //# include Locking
  //# end

  public Condition newCondition() { return new WaitSet(holds); }
  public int getHoldCount() { return holds.seen(holds.exclusive); }
  public boolean isHeldByCurrentThread() { return holds.seen(holds.exclusive) > 0; }
  public boolean isLocked() { return holds.isHeldExclusively(); }
  public final boolean isFair() { return isFair; }
  public final boolean hasQueuedThreads() { return holds.rivals() > 0; }
  public final int getQueueLength() { return holds.rivals(); }
}
