import java.util.*;

class Main {
  public static void main(String[] args) {
    Map<String, Integer> counts = new HashMap<>();
    for (String word : args) {
      //~ exception_free [["a"]] counts.put(word, counts.get(word) + 1);
      counts.put(word, counts.getOrDefault(word, 0) + 1);
    }
    long total = 0;
    for (Map.Entry<String, Integer> entry : counts.entrySet()) {
      //~ exception_free [["a", "b"]] counts.remove(entry.getKey());
      total += entry.getValue() + entry.getKey().length();
    }
  }
}
