import java.util.concurrent.*;

class Main {
  static final ThreadLocal<String> USER = ThreadLocal.withInitial(() -> "nobody");

  public static void main(String[] args) throws Exception {
    USER.set(null);
    ExecutorService pool = Executors.newFixedThreadPool(1);
    //~ exception_free [] pool.execute(() -> USER.set(null));
    pool.execute(() -> USER.set("ada"));
    pool.execute(() -> System.out.println(USER.get().length()));
    pool.shutdown();
  }
}
