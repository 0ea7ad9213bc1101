package jprecheck.runner;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The platform threads that have started since a run began. */
final class ProgramThreads {
  /** What the busiest of some threads does. */
  enum Activity { NONE, WAITING, SLEEPING, RUNNING }

  private final Set<Thread> older = Collections.newSetFromMap(new IdentityHashMap<>());

  ProgramThreads() {
    older.addAll(alive());
  }

  List<Thread> alive() {
    ThreadGroup root = Thread.currentThread().getThreadGroup();
    while (root.getParent() != null) {
      root = root.getParent();
    }
    Thread[] all = new Thread[2 * root.activeCount() + 8];
    List<Thread> threads = new ArrayList<>(Arrays.asList(all).subList(0, root.enumerate(all)));
    threads.removeIf(older::contains);
    return threads;
  }

  Activity activity(Predicate<Thread> counts) {
    Activity busiest = Activity.NONE;
    for (Thread thread : alive()) {
      Activity own = counts.test(thread) ? activityOf(thread) : Activity.NONE;
      busiest = own.compareTo(busiest) > 0 ? own : busiest;
    }
    return busiest;
  }

  static Activity activityOf(Thread thread) {
    switch (thread.getState()) {
      case RUNNABLE:
        return Activity.RUNNING;
      case TIMED_WAITING:
        return Activity.SLEEPING;
      case WAITING:
      case BLOCKED:
        return Activity.WAITING;
      default:
        return Activity.NONE;
    }
  }

  /** Sleeps for about a millisecond. Patience is counted in these, so it grows on a busy machine. */
  static void tick() {
    boolean wasInterrupted = Thread.interrupted();
    try {
      Thread.sleep(1);
    } catch (InterruptedException interrupted) {
      wasInterrupted = true;
    }
    if (wasInterrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
