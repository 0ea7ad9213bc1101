import java.util.concurrent.*;

class Main {
  public static void main(String[] args) throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(2);
    try {
      Runnable failing = () -> System.out.println(args[-1]);
      //~ exception_free [] pool.execute(failing);
      pool.submit(failing);
      //~ exception_free [] Future<String> text = pool.submit(() -> null);
      Future<String> text = pool.submit(() -> "done");
      System.out.println(text.get().length());
      Future<?> slow = pool.submit(() -> { Thread.sleep(60_000); return null; });
      //~ exception_free [] slow.cancel(true); slow.get();
      slow.cancel(true);
    } finally {
      pool.shutdown();
    }
    //~ exception_free [] pool.submit(() -> {});
    assert pool.isShutdown();
  }
}
