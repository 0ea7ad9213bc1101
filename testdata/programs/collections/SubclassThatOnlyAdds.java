// A subclass that overrides nothing behaves as the JDK's class does.
import java.util.*;

class Main {
  static class Counts extends TreeMap<String, Integer> {
    //~ exception_free [["a"]] void count(String word) { putAll(Map.of(word, 1)); } public void putAll(Map m) { m.clear(); }
    void count(String word) { merge(word, 1, Integer::sum); }
  }

  public static void main(String[] args) {
    Counts counts = new Counts();
    for (String word : args) counts.count(word);
    //~ exception_free [] counts.firstKey();
    if (!counts.isEmpty()) counts.firstKey();
  }
}
