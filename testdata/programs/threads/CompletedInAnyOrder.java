import java.util.concurrent.*;

class Main {
  public static void main(String[] args) throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(2);
    CompletionService<String> results = new ExecutorCompletionService<>(pool);
    results.submit(() -> "a");
    results.submit(() -> "bb");
    pool.shutdown();
    Future<String> first = results.take(), second = results.take();
    //~ assertion_free [] assert first == second;
    assert first.get().length() + second.get().length() <= 4;
  }
}
