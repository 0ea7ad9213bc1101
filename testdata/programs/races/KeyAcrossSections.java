import java.util.HashMap;
import java.util.Map;

class Main {
  static final Map<String, String> CACHE = new HashMap<>();

  public static void main(String[] args) {
    String key = args.length > 0 ? args[0] : "key";
    CACHE.put(key, "value");
    new Thread(() -> {
      synchronized (CACHE) {
        CACHE.remove(key);
      }
    }).start();
    synchronized (CACHE) {
      if (!CACHE.containsKey(key)) return;
      //~ exception_free [] } synchronized (CACHE) { System.out.println(CACHE.get(key).length());
      System.out.println(CACHE.get(key).length());
    }
  }
}
