package model.java.util.concurrent;

import java.util.concurrent.ThreadFactory;
import model.jprecheck.Any;
import model.jprecheck.Model;

/** The factory of {@code Executors.defaultThreadFactory}. */
final class PlainFactory implements ThreadFactory {
  public Thread newThread(Runnable task) {
    Thread thread = new Thread(task, Model.concat("pool-", Any.text()));
    thread.setDaemon(false);
    return thread;
  }
}
