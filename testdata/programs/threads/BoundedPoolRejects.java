import java.util.concurrent.*;

class Main {
  public static void main(String[] args) throws Exception {
    CountDownLatch gate = new CountDownLatch(1);
    ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 1, 1, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1));
    //~ exception_free [] pool.setRejectedExecutionHandler(new ThreadPoolExecutor.AbortPolicy());
    pool.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
    try {
      for (int i = 0; i < 3; i++) pool.submit(() -> { gate.await(); return null; });
      System.out.println(pool.getQueue().size());
    } finally {
      gate.countDown();
      pool.shutdown();
    }
  }
}
