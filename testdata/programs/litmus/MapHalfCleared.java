// unproven: a ConcurrentHashMap loses its keys one by one.
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

class Main {
  public static void main(String[] args) throws Exception {
    Map<String, Integer> map = new ConcurrentHashMap<>();
    map.put("a", 1);
    map.put("b", 1);
    new Thread(map::clear).start();
    if (!map.containsKey("a")) assert !map.containsKey("b");
  }
}
