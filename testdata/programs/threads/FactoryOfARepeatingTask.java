// Each run of a repeating task may make another thread.
import java.util.concurrent.*;

class Main {
  static int made;

  public static void main(String[] args) throws Exception {
    ScheduledExecutorService pool = Executors.newScheduledThreadPool(2, task -> {
      //~ assertion_free [] assert made++ == 0;
      made++;
      return new Thread(task);
    });
    CountDownLatch runs = new CountDownLatch(2);
    pool.scheduleAtFixedRate(runs::countDown, 20, 1, TimeUnit.MILLISECONDS);
    runs.await(1, TimeUnit.SECONDS);
    pool.shutdown();
  }
}
