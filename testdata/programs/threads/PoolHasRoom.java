import java.util.concurrent.*;

class Main {
  public static void main(String[] args) {
    CountDownLatch gate = new CountDownLatch(1);
    //~ exception_free [] ExecutorService pool = new ThreadPoolExecutor(1, 1, 1, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1));
    ExecutorService pool = new ThreadPoolExecutor(1, 1, 1, TimeUnit.SECONDS, new ArrayBlockingQueue<>(2));
    try {
      pool.submit(() -> { gate.await(); return null; });
      pool.execute(() -> {});
      pool.execute(() -> {});
    } finally {
      gate.countDown();
      pool.shutdown();
    }
  }
}
