import java.util.concurrent.*;

class Main {
  static class Worker extends Thread {
    Worker(Runnable task) { super(task); }
  }

  public static void main(String[] args) throws Exception {
    //~ assertion_free [] ExecutorService pool = Executors.newFixedThreadPool(1, Worker::new);
    ExecutorService pool = Executors.newFixedThreadPool(1, Thread::new);
    pool.execute(() -> { assert !(Thread.currentThread() instanceof Worker); });
    pool.shutdown();
  }
}
