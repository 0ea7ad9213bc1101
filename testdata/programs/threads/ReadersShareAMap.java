import java.util.*;

class Main {
  record Point(int x, int y) {}

  static final Map<String, Integer> PRICES = new HashMap<>();
  static final Map<Point, String> NAMES = new HashMap<>();
  static final Set<String> KNOWN = Set.of("tea", "milk");

  static void read() {
    for (Map.Entry<String, Integer> entry : PRICES.entrySet()) System.out.println(100 / entry.getValue());
    for (String key : PRICES.keySet()) System.out.println(PRICES.get(key) + 1);
    for (String key : KNOWN) System.out.println(key.length());
    System.out.println(NAMES.getOrDefault(new Point(1, 2), "").length());
  }

  public static void main(String[] args) throws Exception {
    PRICES.put("tea", 2);
    //~ exception_free [] PRICES.put("milk", 0);
    PRICES.put("milk", 1);
    NAMES.put(new Point(1, 2), "home");
    Thread reader = new Thread(Main::read);
    reader.start();
    read();
    reader.join();
  }
}
