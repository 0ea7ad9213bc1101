package model.java.lang;

/** The threads of all pools, as a proof sees them: each task has a thread of its own, which stands for any of these. */
public final class Crew {
  /** Whether one of them may be interrupted, at any time. */
  public static volatile boolean mayBeInterrupted;

  static transient boolean hasThisThread;

  private Crew() {}

  /** A task's first step. */
  public static void enter() {
    if (InheritableThreadLocal.isInUse) Thread.refuseToInherit();
    Thread.isForked = hasThisThread = true;
  }
}
