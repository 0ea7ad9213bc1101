package jprecheck.runner;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One execution of a program, and the record of what it drew and threw. */
public final class Run implements Runnable {
  private static final int MAX_FRAMES = 8;
  private static final int MAX_ERRORS = 10_000;
  /** How long the threads of a program may go on after its entry has returned. */
  private static final long MILLIS_FOR_THREADS = 1000;
  private static volatile Run current;

  private final ProgramLoader loader;
  private final String entryClass;
  private final String entryMethod;
  private final Feed feed;
  private final Consumer<String> log;
  private final CountDownLatch ended = new CountDownLatch(1);
  private final List<String> args = new ArrayList<>();
  private final List<String> draws = new ArrayList<>();
  private final Set<String> assertionErrors = new LinkedHashSet<>();
  private final Set<String> leftInitializers = new LinkedHashSet<>();
  private final Set<String> endedThreads = new LinkedHashSet<>();
  private Throwable lastError;
  private int errorCount;
  private String escaped;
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

  /** Runs the program on a thread of its own; false if it was still going at the time limit. */
  boolean execute(long millis) throws InterruptedException {
    current = this;
    logUnfinished();
    Thread thread = new Thread(null, this, "main");
    thread.setContextClassLoader(loader);
    thread.start();
    boolean inTime = ended.await(millis, TimeUnit.MILLISECONDS);
    end("timed_out");
    if (inTime && !parked) {
      thread.join(millis);
    }
    return inTime;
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
      awaitThreads();
      end("returned");
    } catch (InvocationTargetException wrapper) {
      threw(wrapper.getCause());
    } catch (ReflectiveOperationException | Error error) {
      threw(error);
    }
  }

  private void awaitThreads() {
    Thread[] threads = new Thread[Thread.activeCount()];
    long deadline = System.currentTimeMillis() + MILLIS_FOR_THREADS;
    for (int at = Thread.enumerate(threads) - 1; at >= 0; at--) {
      Thread thread = threads[at];
      try {
        if (thread != Thread.currentThread() && !thread.isDaemon() && thread.getContextClassLoader() == loader) {
          thread.join(Math.max(1, deadline - System.currentTimeMillis()));
        }
      } catch (InterruptedException interrupted) {
        return;
      }
    }
  }

  synchronized void threadThrew(Throwable thrown) {
    if (thrown instanceof RuntimeException && ending == null && errorCount++ <= MAX_ERRORS) {
      endedThreads.add(describe(thrown));
    }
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
    end("threw");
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
        ? escaped != null
        : property.equals("assertion_free") && !assertionErrors.isEmpty();
  }
}
