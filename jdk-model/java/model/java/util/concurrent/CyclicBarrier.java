package model.java.util.concurrent;

import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/** Only the executor counts the parties. In a proof any of them may be the last, and the barrier gives no order. */
public class CyclicBarrier {
  private final int parties;
  private final Runnable action;

  /** The action runs under the JDK's lock. */
  private final Object lock = new Object();

  private Round round = new Round();
  private volatile boolean mayBeBroken;

  private static final class Round {
    int arrived;
    boolean isOver, isBroken;

    /** While the action runs, no thread joins the round or leaves it. */
    boolean isTripping;
  }

  public CyclicBarrier(int parties) { this(parties, null); }

  public CyclicBarrier(int parties, Runnable action) {
    Threads.require();
    if (parties <= 0) throw Fail.argument();
    this.parties = parties;
    this.action = action;
  }

  public int getParties() { return parties; }
  public int getNumberWaiting() { return Threads.isScheduled() ? round.arrived : Any.between(0, parties); }
  public boolean isBroken() { return Threads.isScheduled() ? round.isBroken : mayBeBroken && Model.anyBoolean(); }

  public int await() throws InterruptedException, BrokenBarrierException, TimeoutException {
    return await(Waits.NO_LIMIT);
  }

  public int await(long time, TimeUnit unit) throws InterruptedException, BrokenBarrierException, TimeoutException {
    return await(Waits.limit(time, unit));
  }

  public void reset() {
    breakRound();
    if (Threads.isScheduled()) round = new Round();
  }

  private void breakRound() {
    mayBeBroken = true;
    if (!Threads.isScheduled()) return;
    round.isBroken = true;
    round.isTripping = false;
    round.arrived = 0;
  }

  private int await(long limit) throws InterruptedException, BrokenBarrierException, TimeoutException {
    while (round.isTripping) Threads.block();
    Round own = round;
    if (isBroken()) throw broken();
    int index;
    try {
      Waits.ifInterrupted();
      index = Threads.isScheduled() ? parties - ++own.arrived : Any.between(0, parties - 1);
      if (index != 0 && !waitForOthers(own, limit)) throw Fail.timeout();
    } catch (InterruptedException | TimeoutException thrown) {
      breakRound();
      throw thrown;
    }
    if (index == 0) trip(own);
    else if (Threads.isScheduled() ? own.isBroken : isBroken()) throw broken();
    return index;
  }

  private static boolean waitForOthers(Round own, long limit) throws InterruptedException {
    if (!Threads.isScheduled()) return Waits.mayEndInTime(limit);
    while (!own.isOver && !own.isBroken) {
      if (own.isTripping) Threads.block();
      else if (!Waits.block(limit) && !own.isTripping && !own.isOver && !own.isBroken) return false;
    }
    return true;
  }

  private void trip(Round own) {
    if (Threads.isScheduled()) own.isTripping = true;
    try {
      if (action != null) synchronized (lock) { action.run(); }
    } catch (Throwable thrown) {
      if (action != null) breakRound();
      throw thrown;
    }
    if (!Threads.isScheduled()) return;
    own.isOver = true;
    round = new Round();
  }

  private static BrokenBarrierException broken() { return (BrokenBarrierException) Fail.vague(new BrokenBarrierException()); }
}
