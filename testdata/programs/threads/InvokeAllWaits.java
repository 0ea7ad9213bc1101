import java.util.*;
import java.util.concurrent.*;

class Main {
  public static void main(String[] args) throws Exception {
    ExecutorService pool = Executors.newCachedThreadPool(task -> {
      Thread thread = new Thread(task, "helper");
      thread.setDaemon(true);
      return thread;
    });
    List<Callable<String>> tasks = new ArrayList<>();
    tasks.add(() -> "one");
    //~ exception_free [] tasks.add(() -> null);
    tasks.add(() -> "two");
    for (Future<String> each : pool.invokeAll(tasks)) System.out.println(each.get().length());
    //~ exception_free [] tasks.clear(); pool.invokeAny(tasks);
    System.out.println(pool.invokeAny(tasks).length());
    CompletionService<String> ended = new ExecutorCompletionService<>(pool);
    //~ exception_free [] ended.submit(() -> null);
    ended.submit(() -> "three");
    System.out.println(ended.take().get().length());
  }
}
