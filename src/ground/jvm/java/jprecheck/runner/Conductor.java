package jprecheck.runner;

import static jprecheck.runner.ProgramThreads.tick;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import jprecheck.runner.ProgramThreads.Activity;
import jprecheck.runner.Turn.Until;

/**
 * Forces a schedule: only the task whose turn it is runs code of the program.
 *
 * <p>The others are held in {@link Hooks}. It only delays threads, and ends a wait only after a signal
 * (which may wake every waiter, JLS 17.2.1). So the run is one that the JVM could have had by itself.
 * The JDK's own code runs freely, and what a task does there is seen from the state of its thread.
 */
final class Conductor {
  /** All in ticks: for a turn while threads run, for one while all wait, and for threads to come to rest. */
  private static final int MAX_BUSY = 3000;
  private static final int MAX_STALLED = 500;
  private static final int MAX_SETTLING = 300;
  /** A thread that has been woken looks as if it still waited. */
  private static final int WAKING = 10;
  /** The last turn goes on for so long after an assertion has failed. */
  private static final int AFTER_FAILURE = 100;

  /** A short wait that gives up a lock. */
  interface Nap {
    void take() throws InterruptedException;
  }

  private static final class Task {
    final Thread thread;
    final int entry;
    /** Tasks of one batch have arrived in no certain order. */
    final int batch;
    volatile boolean isHeld;
    volatile boolean hasEnded;
    /** Its last turn ended while it waited for the monitor of a method. */
    volatile boolean isEntering;

    Task(Thread thread, int entry, int batch) {
      this.thread = thread;
      this.entry = entry;
      this.batch = batch;
    }
  }

  final List<String> sites = new ArrayList<>();
  private final List<Turn> turns;
  private final Thread own = Thread.currentThread();
  private final Queue<Task> arrived = new ConcurrentLinkedQueue<>();
  private final ThreadLocal<Task> taskOfThread = new ThreadLocal<>();
  private final Map<Integer, Task> tasks = new HashMap<>();
  private Run run;
  private Task main;

  private volatile Task running;
  private volatile Turn turn;
  private volatile int site;
  private volatile int visits;
  private volatile int batch;
  private volatile boolean isOver;

  Conductor(List<Turn> turns) {
    this.turns = turns;
    for (Turn each : turns) {
      for (String name : Arrays.asList(each.site, each.beginning)) {
        if (name != null && !sites.contains(name)) {
          sites.add(name);
        }
      }
    }
  }

  /** Starts the main thread. Returns the number of the turn that could not be forced, or else null. */
  Integer conduct(Run run, Thread mainThread) {
    this.run = run;
    main = new Task(mainThread, -1, 0);
    arrived.add(main);
    tasks.put(0, main);
    Hooks.conductor = this;
    mainThread.start();
    try {
      for (int number = 1; number <= turns.size(); number++) {
        if (!perform(turns.get(number - 1), number == turns.size())) {
          return number;
        }
      }
      return null;
    } finally {
      Hooks.conductor = null;
      isOver = true;
      grant(null);
    }
  }

  private boolean perform(Turn next, boolean isLast) {
    if (next.until == Until.EXIT) {
      run.beginExit();
      return true;
    } else if (next.beginning != null && awaitThat(() -> taskFor(next) != null)) {
      settle();
      tasks.put(next.task, taskFor(next));
    }
    Task task = tasks.get(next.task);
    if (task == null) {
      return false;
    }
    turn = next;
    site = sites.indexOf(next.site);
    visits = 0;
    int failures = run.failures();
    int[] lingering = {0};
    grant(task);
    BooleanSupplier hasFailed = () -> isLast && run.failures() > failures;
    // A sleep may end at any moment, so the answer that ends the wait is kept.
    boolean[] isDone = {false};
    awaitThat(
        () -> {
          boolean hasLeft = hasLeft(task);
          isDone[0] = (next.until == Until.END ? hasLeft : isAtRest(task)) || running == null;
          return isDone[0] || hasLeft || hasFailed.getAsBoolean() && ++lingering[0] > AFTER_FAILURE;
        });
    task.isEntering |= isDone[0] && running != null && next.until == Until.ENTRY;
    running = null;
    settle();
    return isDone[0] || hasFailed.getAsBoolean();
  }

  private synchronized void grant(Task task) {
    running = task;
    notifyAll();
  }

  private Task taskFor(Turn first) {
    List<Task> alike = new ArrayList<>(arrived);
    alike.removeIf(task -> task.entry != sites.indexOf(first.beginning));
    alike.sort(Comparator.<Task>comparingInt(task -> task.batch).thenComparingLong(task -> task.thread.getId()));
    return first.rank >= 0 && first.rank < alike.size() ? alike.get(first.rank) : null;
  }

  private boolean hasLeft(Task task) {
    return task.hasEnded
        || !task.thread.isAlive()
        || isWaiting(task) && run.countFrames(task.thread.getStackTrace()) == 0;
  }

  private static boolean isWaiting(Task task) {
    return !task.isHeld && ProgramThreads.activityOf(task.thread) != Activity.RUNNING;
  }

  /** Whether the task waits in the JDK or for a monitor, where its turn is to end. */
  private boolean isAtRest(Task task) {
    if (turn.until == Until.ENTRY && visits + 1 == turn.visits && !task.isEntering && isWaiting(task)) {
      StackTraceElement[] stack = task.thread.getStackTrace();
      return stack.length > 0 && turn.site.startsWith(stack[0].getClassName() + "." + stack[0].getMethodName() + "(");
    }
    return turn.until == Until.WAITING && visits >= turn.visits && isWaiting(task) && settle() && isWaiting(task);
  }

  /** Of the other threads that are not held. */
  private Activity activity() {
    return run.threads.activity(
        thread -> thread != Thread.currentThread()
            && arrived.stream().noneMatch(task -> task.thread == thread && task.isHeld));
  }

  private boolean awaitThat(BooleanSupplier condition) {
    for (int busy = 0, stalled = 0; !condition.getAsBoolean(); tick()) {
      Task task = running;
      Activity activity = activity();
      busy += activity == Activity.RUNNING ? 1 : 0;
      // No list has the virtual threads.
      boolean isActive = task != null && !task.isHeld && task.thread.getState() != Thread.State.WAITING
          && task.thread.getState() != Thread.State.BLOCKED;
      stalled = isActive || activity.compareTo(Activity.WAITING) > 0 ? 0 : stalled + 1;
      if (busy > MAX_BUSY || stalled > MAX_STALLED || run.isOver()) {
        return false;
      }
    }
    return true;
  }

  /** Waits until all other threads are held or wait. */
  private boolean settle() {
    for (int ticks = 0, quiet = 0; ticks < MAX_SETTLING && !isOver; ticks++, tick()) {
      Activity activity = activity();
      quiet = activity == Activity.RUNNING ? 0 : quiet + 1;
      if (activity == Activity.NONE || quiet > WAKING) {
        batch++;
        return true;
      }
    }
    return false;
  }

  // The program's threads call the methods from here on.

  private Task currentTask() {
    return Thread.currentThread() == main.thread ? main : taskOfThread.get();
  }

  void enter(int entry, Object monitor) {
    Task task = currentTask();
    boolean mayBegin = task != main && (task == null || task != running || turn.until == Until.END);
    if (Thread.currentThread() == own) {
      return;
    } else if (mayBegin && (task == null || run.countFrames(new Throwable().getStackTrace()) == 1)) {
      Task next = new Task(Thread.currentThread(), entry, batch);
      taskOfThread.set(next);
      arrived.add(next);
      if (task != null) {
        task.hasEnded = true;
      }
      hold(next, monitor);
      return;
    }
    hold(task, monitor);
    if (task.isEntering) {
      task.isEntering = false;
    } else {
      visit(task, entry, monitor);
    }
  }

  void before(int instruction) {
    Task task = currentTask();
    hold(task, null);
    visit(task, instruction, null);
  }

  void after(int call) {
    Task task = currentTask();
    if (call == site) {
      endIfWaiting(task);
    }
    hold(task, null);
  }

  /** Tasks are told apart by the order in which they arrive. */
  void afterHandover(int call) {
    after(call);
    settle();
  }

  private void visit(Task task, int visited, Object monitor) {
    if (task != null && task == running && visited == site && ++visits == turn.visits && turn.until != Until.WAITING) {
      running = null;
      hold(task, monitor);
    }
  }

  private void endIfWaiting(Task task) {
    if (task != null && task == running && turn.until == Until.WAITING && visits >= turn.visits) {
      running = null;
    }
  }

  /** A thread that is held on entering a synchronized method gives its monitor back meanwhile. */
  private void hold(Task task, Object monitor) {
    if (task == null || task == running) {
      return;
    }
    boolean wasInterrupted = false;
    task.isHeld = true;
    synchronized (monitor == null ? this : monitor) {
      while (task != running && !isOver) {
        wasInterrupted |= isInterruptedIn(monitor == null ? this::wait : () -> monitor.wait(1));
      }
    }
    task.isHeld = false;
    if (wasInterrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Stands in for a wait, so that the lock is taken again only in the task's turn. Zero is no limit. */
  void awaitSignal(Object waitedOn, long millis, Nap nap) throws InterruptedException {
    Task task = currentTask();
    long signals = Signals.count(waitedOn);
    long start = System.nanoTime();
    // The first nap throws whatever the real wait would, and until then the turn lasts.
    nap.take();
    endIfWaiting(task);
    boolean wasInterrupted = false;
    while (task != null) {
      boolean mayGoOn = task == running || isOver;
      boolean isTimeUp = millis > 0 && (System.nanoTime() - start) / 1_000_000 >= millis;
      if (mayGoOn && (wasInterrupted || isTimeUp || Signals.count(waitedOn) != signals)) {
        task.isHeld = false;
        break;
      }
      task.isHeld = !mayGoOn || millis == 0;
      wasInterrupted |= isInterruptedIn(nap);
    }
    if (wasInterrupted) {
      throw new InterruptedException();
    }
  }

  private static boolean isInterruptedIn(Nap nap) {
    try {
      nap.take();
      return false;
    } catch (InterruptedException interrupted) {
      return true;
    }
  }
}
