import java.util.HashMap;
import java.util.Map;

/** A key that was found while a thread ran may be gone after the join. */
class Main {
  static final Map<String, String> table = new HashMap<>();

  public static void main(String[] args) throws InterruptedException {
    String key = args.length > 0 ? args[0] : "key";
    table.put(key, "first");
    Thread worker = new Thread(() -> {
      synchronized (table) {
        //~ exception_free [] table.remove(key);
        table.put(key, "second");
      }
    });
    worker.start();
    synchronized (table) {
      if (!table.containsKey(key)) return;
    }
    worker.join();
    System.out.println(table.get(key).length());
  }
}
