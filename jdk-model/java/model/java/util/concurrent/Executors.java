package model.java.util.concurrent;

import java.util.concurrent.Callable;
import java.util.concurrent.ThreadFactory;
import model.java.lang.VirtualBuilder;
import model.jprecheck.Fail;
import model.jprecheck.Threads;

public class Executors {
  private static final long MINUTE = 60_000_000_000L;

  private Executors() {}

  public static ThreadFactory defaultThreadFactory() {
    Threads.require();
    return new PlainFactory();
  }

  public static ExecutorService newFixedThreadPool(int size) { return newFixedThreadPool(size, new PlainFactory()); }
  public static ExecutorService newSingleThreadExecutor() { return newSingleThreadExecutor(new PlainFactory()); }
  public static ExecutorService newCachedThreadPool() { return newCachedThreadPool(new PlainFactory()); }

  public static ExecutorService newFixedThreadPool(int size, ThreadFactory factory) {
    return new ThreadPoolExecutor(size, size, 0, factory);
  }

  public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
    return new HiddenPool(new ThreadPoolExecutor(1, 1, 0, factory));
  }

  public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
    return new ThreadPoolExecutor(0, Integer.MAX_VALUE, MINUTE, factory);
  }

  public static ExecutorService newVirtualThreadPerTaskExecutor() {
    return newThreadPerTaskExecutor(new VirtualBuilder().factory());
  }

  public static ExecutorService newThreadPerTaskExecutor(ThreadFactory factory) {
    return new HiddenPool(ThreadPoolExecutor.perTask(factory));
  }

  public static ScheduledExecutorService newScheduledThreadPool(int size) { return new ScheduledThreadPoolExecutor(size); }

  public static ScheduledExecutorService newScheduledThreadPool(int size, ThreadFactory factory) {
    return new ScheduledThreadPoolExecutor(size, factory);
  }

  public static ScheduledExecutorService newSingleThreadScheduledExecutor() {
    return newSingleThreadScheduledExecutor(new PlainFactory());
  }

  public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) {
    return new HiddenScheduler(new ScheduledThreadPoolExecutor(1, factory));
  }

  public static Callable<Object> callable(Runnable action) { return callable(action, null); }

  public static Callable<Object> callable(Runnable action, Object result) {
    Threads.require();
    Fail.ifNull(action);
    return () -> {
      action.run();
      return result;
    };
  }
}
