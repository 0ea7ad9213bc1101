package model.java.util.concurrent.locks;

import model.java.lang.Crew;
import model.java.lang.Thread;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/**
 * A reentrant lock with an exclusive and a shared mode. Once unknown code may have started a thread, no
 * model of this package is used.
 */
final class Holds {
  /** Newer JDKs allow more holds of a read-write lock. */
  private static final int SURELY_ALLOWED = 65535;

  private final boolean hasTwoModes;
  transient int exclusive, shared;

  /** Whether a thread other than the main one has asked for it. */
  private volatile boolean isSought;

  Holds(boolean hasTwoModes) { this.hasTwoModes = hasTwoModes; }

  boolean mayHaveRival() { return isSought || Thread.isSecondary(); }

  /** A task may find its thread holding what an earlier task has not released. */
  int seen(int count) {
    Crew.dependOnThread();
    return Thread.isReused() ? Any.between(count, Integer.MAX_VALUE) : count;
  }

  /** Past the limit a JDK throws an {@code Error}. */
  private void admit(int count) {
    if (count < 0) Model.halt();
    if (count == Integer.MAX_VALUE || hasTwoModes && count >= SURELY_ALLOWED && Model.anyBoolean()) {
      throw (Error) Fail.vague(new Error());
    }
  }

  private void seek() {
    if (Thread.isSecondary()) isSought = true;
  }

  private static void refuse() {
    if (Thread.isReused() && Model.anyBoolean()) Model.open("a task may use a lock that an earlier one has left held");
    throw Fail.monitorState();
  }

  private boolean isFreeExclusive() { return exclusive > 0 || shared == 0 && (!mayHaveRival() || Threads.canAcquire(this)); }
  private boolean isFreeShared() { return exclusive > 0 || shared > 0 || !mayHaveRival() || Threads.canAcquireShared(this); }

  void acquireExclusive() {
    if (shared > 0 && exclusive == 0) Model.open("a thread waits for a lock that it holds itself");
    admit(exclusive);
    seek();
    Threads.acquire(this);
    exclusive++;
  }

  void acquireShared() {
    admit(shared);
    seek();
    Threads.acquireShared(this);
    shared++;
  }

  void requireExclusive() {
    if (exclusive <= 0 && !(Threads.areFollowed() && Threads.holds(this) && mayHaveRival())) refuse();
  }

  void releaseExclusive() {
    requireExclusive();
    exclusive--;
    Threads.release(this);
  }

  void releaseShared() {
    if (shared <= 0) refuse();
    shared--;
    Threads.releaseShared(this);
  }

  //# for $Mode: Exclusive, Shared
  boolean await$Mode(long limit) throws InterruptedException {
    Waits.ifInterrupted();
    if (limit != Waits.NO_LIMIT) Crew.dependOnThread();
    seek();
    while (!isFree$Mode()) {
      if (limit == Waits.NO_LIMIT && !mayHaveRival()) break;
      if (!Waits.block(limit)) return false;
    }
    acquire$Mode();
    return true;
  }

  boolean try$Mode() {
    Crew.dependOnThread();
    if (!isFree$Mode()) return false;
    acquire$Mode();
    return true;
  }

  //# end
  boolean isHeldExclusively() { return exclusive > 0 || mayHaveRival() && !Threads.canAcquireShared(this); }
  int rivals() { return mayHaveRival() ? Any.size() : 0; }
}
