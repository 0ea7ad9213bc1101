package model.java.lang;

/**
 * The threads of one pool, as a proof sees them. There each task has a thread of its own, and what one
 * real thread carries from task to task is kept here.
 */
public final class Crew {
  /** Whether one of the threads may be interrupted, at any time. */
  public volatile boolean mayBeInterrupted;

  /** The handler of one of the threads. */
  public volatile Thread.UncaughtExceptionHandler handler;

  /** A task's first step. */
  public void enter() {
    Thread.isForked = true;
    Thread.crewOfThis = this;
  }
}
