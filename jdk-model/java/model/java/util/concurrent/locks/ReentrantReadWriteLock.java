package model.java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class ReentrantReadWriteLock {
  /** Newer JDKs allow more holds. */
  private static final int SURELY_ALLOWED = 65535;

  private final ReadLock reader = new ReadLock();
  private final WriteLock writer = new WriteLock(reader.holds);
  private final boolean isFair;

  public ReentrantReadWriteLock() { this(false); }
  public ReentrantReadWriteLock(boolean isFair) { this.isFair = isFair; }

  public ReadLock readLock() { return reader; }
  public WriteLock writeLock() { return writer; }
  public int getReadHoldCount() { return reader.holds.count; }
  public int getReadLockCount() { return reader.holds.count; }
  public int getWriteHoldCount() { return writer.holds.count; }
  public boolean isWriteLocked() { return writer.holds.count > 0; }
  public boolean isWriteLockedByCurrentThread() { return writer.holds.count > 0; }
  public final boolean isFair() { return isFair; }

  static boolean acquire(Holds holds) {
    holds.acquire(holds.count >= SURELY_ALLOWED && Model.anyBoolean() ? SURELY_ALLOWED : Integer.MAX_VALUE);
    return true;
  }

  public static class ReadLock {
    final Holds holds = new Holds();

    ReadLock() {}

    //# include Locking

    private boolean tryAcquire() { return ReentrantReadWriteLock.acquire(holds); }
  }

  public static class WriteLock {
    final Holds holds = new Holds();
    private final Holds readers;

    WriteLock(Holds readers) { this.readers = readers; }

    //# include Locking

    private boolean tryAcquire() {
      return (holds.count > 0 || readers.count == 0) && ReentrantReadWriteLock.acquire(holds);
    }

    public int getHoldCount() { return holds.count; }
    public boolean isHeldByCurrentThread() { return holds.count > 0; }
  }
}
