import java.util.*;
import java.util.concurrent.*;

class Main {
  public static void main(String[] args) throws Exception {
    Map<String, Integer> counts = new ConcurrentHashMap<>();
    Thread writer = new Thread(() -> {
      for (String word : args) counts.merge(word, 1, Integer::sum);
      //~ exception_free [] counts.put("none", null);
      counts.remove("seed");
    });
    counts.put("seed", 1);
    writer.start();
    for (Map.Entry<String, Integer> entry : counts.entrySet()) System.out.println(entry.getKey().length() + entry.getValue());
    counts.values().removeIf(count -> count > 5);
    System.out.println(new TreeMap<>(counts).size() + counts.toString() + counts.size());
    writer.join();
    //~ exception_free [] System.out.println(counts.get("seed") + 1);
    System.out.println(counts.getOrDefault("seed", 0) + 1);
  }
}
