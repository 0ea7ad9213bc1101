import java.util.*;
import java.util.concurrent.ConcurrentHashMap;

class Main {
  public static void main(String[] args) {
    // "Aa" and "BB" share a bucket.
    Map<String, String> map = new ConcurrentHashMap<>();
    //~ exception_free [] map.computeIfAbsent("Aa", key -> map.remove("BB"));
    //~ exception_free [] map.computeIfAbsent("Aa", key -> map.computeIfAbsent("BB", inner -> null));
    //~ assertion_free [] map.computeIfAbsent("Aa", key -> { try { map.put("BB", ""); } catch (IllegalStateException e) { assert false; } return ""; });
    map.computeIfAbsent("Aa", key -> map.get("BB"));
    map.put("BB", "");

    Map<String, String> table = new Hashtable<>();
    //~ exception_free [] table.computeIfAbsent("a", key -> table.put("b", ""));
    table.computeIfAbsent("a", key -> table.get("b"));
  }
}
