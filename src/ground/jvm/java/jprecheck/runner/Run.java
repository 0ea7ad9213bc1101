package jprecheck.runner;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import jprecheck.runner.ProgramThreads.Activity;

/** One execution of a program, and the record of what it drew and threw. */
public final class Run implements Runnable {
  private static final int MAX_FRAMES = 8;
  private static final int MAX_ERRORS = 10_000;
  /** How long the threads of a program may go on after its entry has returned. */
  private static final long MILLIS_FOR_THREADS = 3000;
  private static final long MILLIS_AFTER_TURNS = 100;
  private static final int TICKS_UNTIL_STALLED = 100;
  private static volatile Run current;

  final ProgramThreads threads = new ProgramThreads();
  private final ProgramLoader loader;
  private final String entryClass;
  private final String entryMethod;
  private final Feed feed;
  private final Consumer<String> log;
  private final long began = System.nanoTime();
  /** The entry is over, and then the whole run. */
  private final CountDownLatch finished = new CountDownLatch(1);
  private final CountDownLatch ended = new CountDownLatch(1);
  private final List<String> args = new ArrayList<>();
  private final List<String> draws = new ArrayList<>();
  private final Set<String> assertionErrors = new LinkedHashSet<>();
  private final Set<String> leftInitializers = new LinkedHashSet<>();
  private final Set<String> endedThreads = new LinkedHashSet<>();
  private Throwable lastError;
  private int errorCount;
  private long millis;
  private volatile String escaped;
  private volatile String entryEnding;
  private volatile Integer unforcedTurn;
  private volatile boolean isExiting;
  private String ending;
  private volatile boolean parked;

  Run(ProgramLoader loader, String entryClass, String entryMethod, Feed feed, Consumer<String> log) {
    this.loader = loader;
    this.entryClass = entryClass;
    this.entryMethod = entryMethod;
    this.feed = feed;
    this.log = log;
  }

  public static Run current() {
    Run run = current;
    if (run == null) {
      throw new IllegalStateException("this Verifier works only in a run that jprecheck starts");
    }
    return run;
  }

  /** Runs the program on a thread of its own; false if the JVM is not fit for another run. */
  boolean execute(long millis) throws InterruptedException {
    current = this;
    logUnfinished();
    this.millis = millis;
    Thread thread = new Thread(null, this, "main");
    thread.setContextClassLoader(loader);
    if (loader.conductor == null) {
      thread.start();
    } else {
      unforcedTurn = loader.conductor.conduct(this, thread);
    }
    boolean hasHadItsTurns = loader.conductor != null && unforcedTurn == null;
    boolean hasFinished = hasHadItsTurns ? finished.await(MILLIS_AFTER_TURNS, TimeUnit.MILLISECONDS) : awaitEntry();
    if (hasFinished && !hasHadItsTurns && escaped == null && !isExiting) {
      awaitThreads();
    }
    end(hasFinished ? entryEnding : isOver() ? "timed_out" : "stopped");
    if (hasFinished && !parked && !isExiting) {
      thread.join(millis);
    }
    return hasFinished && !isExiting;
  }

  @Override
  public void run() {
    Method entry = findEntry();
    if (entry == null) {
      end("no_entry");
      return;
    }
    try {
      Object[] parameters = entry.getParameterCount() == 0 ? null : new Object[] {takeArgs()};
      Class.forName(entryClass, true, loader);
      entry.invoke(null, parameters);
      finish("returned");
    } catch (InvocationTargetException wrapper) {
      threw(wrapper.getCause());
    } catch (ReflectiveOperationException | Error error) {
      threw(error);
    }
  }

  private void finish(String why) {
    entryEnding = why;
    finished.countDown();
  }

  /** False at the time limit, or if the entry waits for good after something has gone wrong. */
  private boolean awaitEntry() throws InterruptedException {
    for (int stalled = 0; !finished.await(1, TimeUnit.MILLISECONDS); ) {
      boolean isInDoubt = unforcedTurn != null || failures() > 0;
      stalled = isInDoubt && allWait() ? stalled + 1 : 0;
      if (stalled > TICKS_UNTIL_STALLED || isOver()) {
        return finished.getCount() == 0;
      }
    }
    return true;
  }

  /** A JVM lives while it has a thread that is no daemon. One that waits for good does nothing more. */
  private void awaitThreads() {
    long start = System.nanoTime();
    for (int stalled = 0; stalled < TICKS_UNTIL_STALLED && !isOver(); ProgramThreads.tick()) {
      if (threads.activity(thread -> !thread.isDaemon()) == Activity.NONE || millisSince(start) > MILLIS_FOR_THREADS) {
        return;
      }
      stalled = allWait() ? stalled + 1 : 0;
    }
  }

  private boolean allWait() {
    return threads.activity(thread -> true).compareTo(Activity.WAITING) <= 0;
  }

  private static long millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1_000_000;
  }

  boolean isOver() {
    return ended.getCount() == 0 || millisSince(began) >= millis;
  }

  /** Lets the shutdown hooks of the program start. */
  void beginExit() {
    if (!isExiting) {
      isExiting = true;
      new Thread(() -> System.exit(0)).start();
    }
  }

  /** The JVM exits once this returns. Under a schedule, the program's hooks may have turns left. */
  void exit() {
    isExiting = true;
    if (loader.conductor != null) {
      finish(entryEnding == null ? "exited" : entryEnding);
      try {
        ended.await();
      } catch (InterruptedException interrupted) {
        Thread.currentThread().interrupt();
      }
    }
    end("exited");
  }

  /** A thread calls this when an exception ends it; see {@link Agent}. */
  public static void uncaught(Throwable thrown) {
    Run run = current;
    if (run != null && thrown instanceof RuntimeException) {
      run.threadThrew(run.describe(thrown));
    }
  }

  private synchronized void threadThrew(String description) {
    if (ending == null && errorCount++ <= MAX_ERRORS && endedThreads.add(description) && endedThreads.size() == 1) {
      logUnfinished();
    }
  }

  /** It grows with each failure that does not leave the entry. */
  synchronized int failures() {
    return errorCount;
  }

  int countFrames(StackTraceElement[] stack) {
    return (int) Arrays.stream(stack).filter(loader::owns).count();
  }

  private Method findEntry() {
    try {
      for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
        Class<?> owner = Class.forName(entryClass, false, loader);
        for (; owner != null; owner = owner.getSuperclass()) {
          Method method = declaredEntry(owner, parameters);
          if (method != null && Modifier.isStatic(method.getModifiers())) {
            method.setAccessible(true);
            return method;
          }
        }
      }
      return null;
    } catch (ClassNotFoundException | LinkageError | RuntimeException unloadable) {
      return null;
    }
  }

  private Method declaredEntry(Class<?> owner, Class<?>[] parameters) {
    try {
      return owner.getDeclaredMethod(entryMethod, parameters);
    } catch (NoSuchMethodException absent) {
      return null;
    }
  }

  private synchronized String[] takeArgs() {
    String[] values = feed.args();
    for (String value : values) {
      args.add(Json.units(value));
    }
    return values;
  }

  private void threw(Throwable thrown) {
    if (thrown instanceof RuntimeException) {
      String description = describe(thrown);
      synchronized (this) {
        escaped = ending == null ? description : null;
      }
    }
    finish("threw");
  }

  /** Ends the run at once. The thread sleeps for good, so no handler or finally block runs. */
  public void stop(String why) {
    parked = true;
    end(why);
    while (true) {
      LockSupport.park();
      Thread.interrupted();
    }
  }

  synchronized void end(String why) {
    if (ending == null) {
      log.accept(toJson(why));
      ending = why;
      ended.countDown();
      finish(why);
    }
  }

  /** What stands as the outcome if the program halts or crashes the JVM. */
  private synchronized void logUnfinished() {
    log.accept(toJson("exited"));
  }

  /** The patched constructors of the watched errors call this; see {@link Agent}. */
  public static void created(Throwable error) {
    Run run = current;
    if (run != null) {
      run.record(error);
    }
  }

  private synchronized void record(Throwable error) {
    // A constructor that delegates to another reports the same object twice.
    if (error == lastError || ending != null || errorCount++ > MAX_ERRORS) {
      return;
    }
    lastError = error;
    if (error instanceof AssertionError) {
      if (assertionErrors.add(describe(error)) && assertionErrors.size() == 1) {
        logUnfinished();
      }
    } else if (error.getCause() instanceof RuntimeException) {
      leftInitializers.add(describe(error.getCause()));
    }
  }

  public boolean drawBoolean() {
    boolean value = feed.nextBoolean();
    drew("Boolean", Boolean.toString(value));
    return value;
  }

  public long drawInteger(long min, long max) {
    long raw = readGiven(() -> feed.nextInteger(min, max));
    long value = min + ((raw - min) & (max - min));
    drew("Integer", Long.toString(value));
    return value;
  }

  public float drawFloat() {
    float value = readGiven(feed::nextDouble).floatValue();
    drew("Float", Integer.toUnsignedString(Float.floatToIntBits(value)));
    return value;
  }

  public double drawDouble() {
    double value = readGiven(feed::nextDouble);
    drew("Double", Long.toUnsignedString(Double.doubleToLongBits(value)));
    return value;
  }

  public String drawString() {
    String value = feed.nextString();
    drew("String", Json.units(value));
    return value;
  }

  /** A given value of the wrong type must not look like an exception of the program. */
  private <T> T readGiven(Supplier<T> reader) {
    try {
      return reader.get();
    } catch (NumberFormatException mismatch) {
      stop("input_mismatch");
      throw mismatch;
    }
  }

  private void drew(String type, String value) {
    // Stack traces are slow, and only a run on given values is reported.
    List<String> callers =
        feed instanceof GivenFeed ? programFrames(new Throwable(), 1) : Collections.emptyList();
    String caller = callers.isEmpty() ? null : callers.get(0);
    synchronized (this) {
      if (ending == null && draws.size() < feed.drawLimit()) {
        draws.add("{\"value\":{\"" + type + "\":" + value + "},\"caller\":" + caller + "}");
        return;
      }
    }
    stop("too_many_inputs");
  }

  private String describe(Throwable thrown) {
    return "{\"class\":" + Json.quote(thrown.getClass().getName())
        + ",\"frames\":" + Json.array(programFrames(thrown, MAX_FRAMES)) + "}";
  }

  private List<String> programFrames(Throwable thrown, int limit) {
    List<String> frames = new ArrayList<>();
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (frames.size() < limit && loader.owns(frame)) {
        frames.add(Json.frame(frame));
      }
    }
    return frames;
  }

  private String toJson(String why) {
    return "{\"ending\":\"" + why + "\",\"args\":" + Json.array(args)
        + ",\"draws\":" + Json.array(draws)
        + ",\"unforced_turn\":" + unforcedTurn
        + ",\"escaped\":" + escaped
        + ",\"left_initializers\":" + Json.array(leftInitializers)
        + ",\"ended_threads\":" + Json.array(endedThreads)
        + ",\"assertion_errors\":" + Json.array(assertionErrors) + "}";
  }

  boolean isParked() {
    return parked;
  }

  synchronized boolean violates(String property) {
    return property.equals("exception_free")
        ? escaped != null || !endedThreads.isEmpty()
        : property.equals("assertion_free") && !assertionErrors.isEmpty();
  }
}
