package model.java.util.concurrent;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import model.java.util.SharedQueue;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/** The settings and the state of a pool. The executor's {@link Workers} or a proof's {@link Jobs} run its tasks. */
public class ThreadPoolExecutor extends AbstractExecutorService {
  final int coreSize, mostThreads;
  final long keepAlive;
  private final BlockingQueue<Runnable> queue;
  volatile ThreadFactory factory;
  private volatile RejectedExecutionHandler policy;
  volatile boolean isShutdown, isStopped, coreTimesOut;
  final Dispatcher dispatcher;

  public ThreadPoolExecutor(int coreSize, int mostThreads, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue) {
    this(coreSize, mostThreads, keepAlive, unit, queue, new PlainFactory(), new AbortPolicy());
  }

  public ThreadPoolExecutor(int coreSize, int mostThreads, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
      ThreadFactory factory) {
    this(coreSize, mostThreads, keepAlive, unit, queue, factory, new AbortPolicy());
  }

  public ThreadPoolExecutor(int coreSize, int mostThreads, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
      RejectedExecutionHandler policy) {
    this(coreSize, mostThreads, keepAlive, unit, queue, new PlainFactory(), policy);
  }

  public ThreadPoolExecutor(int coreSize, int mostThreads, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
      ThreadFactory factory, RejectedExecutionHandler policy) {
    this(coreSize, mostThreads, unit == null ? keepAlive : unit.toNanos(keepAlive), factory, policy, queue, false);
    Fail.ifNull(unit);
    Fail.ifNull(queue);
  }

  /** A pool of {@code Executors}, whose queue has no bound or no room. */
  ThreadPoolExecutor(int coreSize, int mostThreads, long keepAlive, ThreadFactory factory) {
    this(coreSize, mostThreads, keepAlive, factory, new AbortPolicy(), null, keepAlive != 0 && coreSize == 0);
  }

  ThreadPoolExecutor(int coreSize, int mostThreads, long keepAlive, ThreadFactory factory,
      RejectedExecutionHandler policy, BlockingQueue<Runnable> queue, boolean handsOff) {
    if (getClass() != ScheduledThreadPoolExecutor.class) Fail.ifOverriding(this, ThreadPoolExecutor.class);
    if (coreSize < 0 || mostThreads <= 0 || mostThreads < coreSize || keepAlive < 0) throw Fail.argument();
    Fail.ifNull(factory);
    Fail.ifNull(policy);
    this.coreSize = coreSize;
    this.mostThreads = mostThreads;
    this.keepAlive = keepAlive;
    this.queue = queue;
    this.factory = factory;
    this.policy = policy;
    SharedQueue waiting = queue == null ? null : storageOf(queue);
    int room = handsOff || (Object) queue instanceof SynchronousQueue ? 0 : waiting == null ? Integer.MAX_VALUE : waiting.capacity;
    dispatcher = Threads.isScheduled() ? new Workers(this, waiting, room) : new Jobs(this, waiting, room);
  }

  /** Its threads end with their first task. */
  static ThreadPoolExecutor perTask(ThreadFactory factory) {
    return new ThreadPoolExecutor(0, Integer.MAX_VALUE, 0, factory, new AbortPolicy(), null, true);
  }

  private static SharedQueue storageOf(Object queue) {
    //# for $Queue: ArrayBlockingQueue, LinkedBlockingQueue, LinkedBlockingDeque, SynchronousQueue
    if (queue instanceof $Queue) return (($Queue) queue).all;
    //# end
    Model.open("a pool with this kind of queue is not modelled");
    return null;
  }

  public void execute(Runnable task) {
    Fail.ifNull(task);
    if (isShutdown || !dispatcher.accept(task, null)) reject(task);
  }

  void launch(Runnable task, Object handle) {
    if (isShutdown || !dispatcher.accept(task, handle)) reject(task);
  }

  final void reject(Runnable task) { policy.rejectedExecution(task, this); }

  public void shutdown() { isShutdown = true; }
  public boolean isShutdown() { return isShutdown; }
  public boolean isTerminated() { return isShutdown && dispatcher.isIdle(); }
  public boolean isTerminating() { return isShutdown && !dispatcher.isIdle(); }

  public List<Runnable> shutdownNow() {
    isShutdown = isStopped = true;
    return dispatcher.stop();
  }

  public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
    long limit = Waits.limit(time, unit);
    while (!isShutdown || !dispatcher.isIdle()) {
      if (!Waits.block(limit)) return false;
    }
    return true;
  }

  public void allowCoreThreadTimeOut(boolean allows) {
    if (allows && keepAlive <= 0) throw Fail.argument();
    if (allows) coreTimesOut = true;
    else if (coreTimesOut) Model.open("a pool's threads stop timing out");
  }

  public void setRejectedExecutionHandler(RejectedExecutionHandler replacement) {
    Fail.ifNull(replacement);
    policy = replacement;
  }

  public void setThreadFactory(ThreadFactory replacement) {
    Fail.ifNull(replacement);
    factory = replacement;
  }

  public BlockingQueue<Runnable> getQueue() {
    if (queue == null) Model.open("the queue of this pool is not modelled");
    return queue;
  }

  public boolean allowsCoreThreadTimeOut() { return coreTimesOut; }
  public RejectedExecutionHandler getRejectedExecutionHandler() { return policy; }
  public ThreadFactory getThreadFactory() { return factory; }
  public int getCorePoolSize() { return coreSize; }
  public int getMaximumPoolSize() { return mostThreads; }
  public long getKeepAliveTime(TimeUnit unit) { return unit.convert(keepAlive, TimeUnit.NANOSECONDS); }
  public int getPoolSize() { return Any.size(); }
  public int getActiveCount() { return Any.size(); }
  public int getLargestPoolSize() { return Any.size(); }
  public long getTaskCount() { return Model.anyLong() >>> 1; }
  public long getCompletedTaskCount() { return Model.anyLong() >>> 1; }
  public String toString() { return Any.nonEmptyString(); }

  public static class AbortPolicy implements RejectedExecutionHandler {
    public AbortPolicy() {}

    /** The message names the task. */
    public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
      task.toString();
      Fail.ifNull(pool);
      throw Fail.rejected();
    }
  }

  public static class CallerRunsPolicy implements RejectedExecutionHandler {
    public CallerRunsPolicy() {}

    public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
      if (!pool.isShutdown()) task.run();
    }
  }

  public static class DiscardPolicy implements RejectedExecutionHandler {
    public DiscardPolicy() {}

    public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {}
  }
}
