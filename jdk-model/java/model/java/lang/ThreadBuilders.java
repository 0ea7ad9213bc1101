//# for $Kind $isVirtual: Platform false, Virtual true
package model.java.lang;

import java.util.concurrent.ThreadFactory;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;

/** A builder of threads. A copy of it, which nothing changes, is its factory. */
public final class $KindBuilder implements Thread.Builder.Of$Kind {
  private String name = $isVirtual ? "" : null;
  private boolean isNumbered;
  private boolean isDaemon = $isVirtual, isDaemonSet = $isVirtual;
  private Thread.UncaughtExceptionHandler handler;

  public $KindBuilder() { Threads.require(); }

  public Thread.Builder.Of$Kind name(String replacement) {
    Fail.ifNull(replacement);
    name = replacement;
    isNumbered = false;
    return this;
  }

  public Thread.Builder.Of$Kind name(String prefix, long start) {
    Fail.ifNull(prefix);
    if (start < 0) throw Fail.argument();
    name = prefix;
    isNumbered = true;
    return this;
  }

  public Thread.Builder.Of$Kind daemon(boolean value) {
    isDaemon = value;
    isDaemonSet = true;
    return this;
  }

  public Thread.Builder.Of$Kind priority(int priority) {
    if (priority < 1 || priority > 10) throw Fail.argument();
    return this;
  }

  public Thread.Builder.Of$Kind stackSize(long size) {
    if (size < 0) throw Fail.argument();
    return this;
  }

  public Thread.Builder.Of$Kind inheritInheritableThreadLocals(boolean inherits) { return this; }

  public Thread.Builder.Of$Kind uncaughtExceptionHandler(Thread.UncaughtExceptionHandler replacement) {
    Fail.ifNull(replacement);
    handler = replacement;
    return this;
  }

  public Thread unstarted(Runnable task) {
    Fail.ifNull(task);
    Thread thread = $isVirtual ? new JdkThread(task) : new Thread(task);
    if (name != null) thread.setName(isNumbered ? Model.concat(name, Any.text()) : name);
    if (isDaemonSet) thread.setDaemon(isDaemon);
    thread.setUncaughtExceptionHandler(handler);
    return thread;
  }

  public Thread start(Runnable task) {
    Thread thread = unstarted(task);
    thread.start();
    return thread;
  }

  public ThreadFactory factory() {
    $KindBuilder copy = ($KindBuilder) Model.shallowCopy(this);
    return task -> (java.lang.Thread) (Object) copy.unstarted(task);
  }
}
