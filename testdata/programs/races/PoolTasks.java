// Three tasks with the same code share two threads. Only the last one closes.
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

class Main {
  static volatile StringBuffer log = new StringBuffer();

  static void work(int number) {
    switch (number) {
      case 2 -> log = null;
      case 1 -> {
        StringBuffer seen = log;
        //~ exception_free [] if (log != null) log.append(number);
        if (seen != null) seen.append(number);
      }
      default -> System.out.println("idle");
    }
  }

  public static void main(String[] args) {
    ExecutorService pool = Executors.newFixedThreadPool(2);
    for (int i = 0; i < 3; i++) {
      int number = i;
      pool.execute(() -> work(number));
    }
    pool.shutdown();
  }
}
