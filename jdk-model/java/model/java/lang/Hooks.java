package model.java.lang;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;

/** Shutdown hooks. In a proof each may run at any time after it is added, since a signal may come. */
final class Hooks {
  /** Whether some thread has called {@code System.exit}, or the executor has reached the end. */
  private static volatile boolean isExiting;

  /** The executor's list of what has been added. */
  private static Hooks newest;

  private final Thread hook;
  private final Hooks older = newest;

  private Hooks(Thread hook) { this.hook = hook; }

  static void add(Thread hook) {
    requireRunning();
    Fail.ifNull(hook);
    if (hook.isHook || hook.isAlive()) throw Fail.argument();
    hook.requireFollowed();
    if (hook.getClass() != Thread.class && !Model.inherits(hook.getClass(), "start")) Fail.inherited();
    hook.isHook = hook.wasHook = true;
    if (!Threads.isScheduled()) {
      Runnable life = new Thread.Life(hook);
      Threads.start(() -> { Threads.awaitExit(); life.run(); }, null, null);
      return;
    }
    if (newest == null) Threads.start(() -> { Threads.awaitExit(); startAll(); }, null, null);
    newest = new Hooks(hook);
  }

  static boolean remove(Thread hook) {
    requireRunning();
    Fail.ifNull(hook);
    if (!hook.isHook) return false;
    hook.isHook = false;
    return true;
  }

  /** A daemon or a hook may find the JVM exiting, and a proof does not know which threads are such. */
  private static void requireRunning() {
    Threads.require();
    if (isExiting || !Threads.isScheduled() && Thread.isSecondary() && Model.anyBoolean()) throw Fail.state();
  }

  static void exit() {
    if (!Threads.isScheduled()) {
      isExiting = true;
      return;
    }
    while (isExiting) Threads.block();
    startAll();
    for (Hooks each = newest; each != null; each = each.older) Threads.awaitEnd(each.hook);
  }

  private static void startAll() {
    if (isExiting) return;
    isExiting = true;
    for (Hooks each = newest; each != null; each = each.older) {
      if (each.hook.isHook && !each.hook.isStarted) each.hook.start();
    }
  }
}
