package model.java.util.concurrent;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

public interface ExecutorService extends Executor {
  void shutdown();
  List<Runnable> shutdownNow();
  boolean isTerminated();
  boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException;

  default void close() {
    if (isTerminated()) return;
    shutdown();
    boolean wasInterrupted = false;
    while (true) {
      try {
        if (awaitTermination(1, TimeUnit.DAYS)) break;
      } catch (InterruptedException interrupt) {
        if (!wasInterrupted) shutdownNow();
        wasInterrupted = true;
      }
    }
    if (wasInterrupted) Thread.currentThread().interrupt();
  }
}
