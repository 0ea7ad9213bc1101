// Keys stay keys of their map in a sorted copy.
import java.util.*;

class Main {
  static void drop(Map<String, Integer> counts, int depth) {
    if (depth > 0) drop(counts, depth - 1);
    else counts.clear();
  }

  public static void main(String[] args) {
    Map<String, Integer> counts = new HashMap<>();
    for (String word : args) counts.merge(word, 1, Integer::sum);
    List<String> words = new ArrayList<>(counts.keySet());
    //~ exception_free [["a"]] words.add("b");
    //~ exception_free [["a"]] counts.remove("a");
    //~ exception_free [["a"]] counts = new HashMap<>();
    //~ exception_free [["a"]] drop(counts, args.length + 30);
    Collections.sort(words);
    int sum = 0;
    for (String word : words) sum += counts.get(word);
  }
}
