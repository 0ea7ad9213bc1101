import java.util.*;
import java.util.concurrent.*;

class Main {
  public static void main(String[] args) throws Exception {
    List<String> log = new ArrayList<>();
    ExecutorService writer = Executors.newSingleThreadExecutor();
    writer.execute(() -> log.add("first"));
    //~ exception_free [] writer.execute(() -> log.add(log.get(1)));
    writer.execute(() -> log.add(log.get(0)));
    writer.shutdown();
    //~ exception_free [] if (writer.awaitTermination(1, TimeUnit.MINUTES)) System.out.println(log.get(2));
    if (writer.awaitTermination(1, TimeUnit.MINUTES)) System.out.println(log.size());
  }
}
