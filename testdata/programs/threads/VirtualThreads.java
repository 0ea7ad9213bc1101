// release: 21
import java.util.concurrent.*;

class Main {
  static String result;

  public static void main(String[] args) throws Exception {
    Thread thread = Thread.ofVirtual().name("light").unstarted(() -> result = "done");
    //~ exception_free [] thread.setDaemon(false);
    thread.start();
    thread.join();
    try (ExecutorService pool = Executors.newVirtualThreadPerTaskExecutor()) {
      //~ exception_free [] pool.execute(() -> result = null);
      pool.execute(() -> result = "again");
    }
    System.out.println(result.length());
  }
}
