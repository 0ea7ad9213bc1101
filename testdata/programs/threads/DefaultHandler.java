import java.util.concurrent.*;

class Main {
  static class OfWorker extends Error {}
  static class OfTask extends Error {}

  public static void main(String[] args) throws Exception {
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {
      //~ assertion_free [] assert !(thrown instanceof OfWorker);
      //~ assertion_free [] assert !(thrown instanceof OfTask);
      assert thrown != null;
    });
    Thread worker = new Thread(() -> { throw new OfWorker(); });
    worker.start();
    worker.join();
    ExecutorService pool = Executors.newFixedThreadPool(1);
    pool.execute(() -> { throw new OfTask(); });
    pool.shutdown();
  }
}
