package model.java.lang;

import model.jprecheck.Model;
import model.jprecheck.Threads;

/** The threads of all pools, as a proof sees them: each task has a thread of its own, which stands for any of these. */
public final class Crew {
  /** Whether one of them may be interrupted, at any time. */
  public static volatile boolean mayBeInterrupted;

  /** Whether a stage of a {@code CompletableFuture} may depend on the thread that runs it. */
  public static volatile boolean stageKnowsItsThread;

  static transient boolean hasThisThread;

  /** Whether this thread runs a stage, or helps with a parallel stream. The JDK may give that work to another. */
  public static transient boolean isStage, isHelper;

  private Crew() {}

  /** A task's first step. */
  public static void enter() {
    if (InheritableThreadLocal.isInUse) Thread.refuseToInherit();
    Thread.isForked = hasThisThread = true;
  }

  /** Comes before a call whose result depends on the thread that makes it. */
  public static void dependOnThread() {
    if (!Threads.areFollowed() || !hasThisThread) return;
    if (isHelper) Model.open("a function of a parallel stream depends on the thread that runs it");
    if (isStage) stageKnowsItsThread = true;
  }
}
