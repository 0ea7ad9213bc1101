package model.java.util.concurrent;

import java.util.List;

/** How a pool runs its tasks. */
abstract class Dispatcher {
  /** False if there is no room. A handle comes only with a task that a model has made. */
  abstract boolean accept(Runnable task, Object handle);

  /** Whether all threads of a pool that is shut down have ended. */
  abstract boolean isIdle();

  /** Interrupts the running tasks, and returns the waiting ones. */
  abstract List<Runnable> stop();
}
