package model.java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Waits;

public class ReentrantReadWriteLock {
  private final Holds holds = new Holds(true);
  private final ReadLock reader = new ReadLock(holds);
  private final WriteLock writer = new WriteLock(holds);
  private final boolean isFair;

  public ReentrantReadWriteLock() { this(false); }
  public ReentrantReadWriteLock(boolean isFair) { this.isFair = isFair; }

  public ReadLock readLock() { return reader; }
  public WriteLock writeLock() { return writer; }
  public int getReadHoldCount() { return holds.seen(holds.shared); }
  public int getReadLockCount() { return Math.max(holds.shared, holds.rivals()); }
  public int getWriteHoldCount() { return holds.seen(holds.exclusive); }
  public boolean isWriteLocked() { return holds.isHeldExclusively(); }
  public boolean isWriteLockedByCurrentThread() { return holds.seen(holds.exclusive) > 0; }
  public final boolean isFair() { return isFair; }
  public final boolean hasQueuedThreads() { return holds.rivals() > 0; }
  public final int getQueueLength() { return holds.rivals(); }

  public static class ReadLock {
    private final Holds holds;

    ReadLock(Holds holds) { this.holds = holds; }

    //# for $Mode: Shared
    //# include Locking
    //# end

    public Condition newCondition() { throw Fail.unsupported(); }
  }

  public static class WriteLock {
    private final Holds holds;

    WriteLock(Holds holds) { this.holds = holds; }

    //# for $Mode: Exclusive
    //# include Locking
    //# end

    public Condition newCondition() { return new WaitSet(holds); }
    public int getHoldCount() { return holds.seen(holds.exclusive); }
    public boolean isHeldByCurrentThread() { return holds.seen(holds.exclusive) > 0; }
  }
}
