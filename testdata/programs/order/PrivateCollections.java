import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Many threads run one body. Each has a map of its own, and all read one list. */
class Main {
  public static void main(String[] args) {
    List<String> words = new ArrayList<>(List.of("a", "b"));
    for (String arg : args) {
      new Thread(() -> {
        Map<String, Integer> lengths = new HashMap<>();
        //~ exception_free [["x"]] for (String word : words) lengths.put(word, null);
        for (String word : words) lengths.put(word + arg, word.length());
        for (int length : lengths.values()) System.out.println(length);
      }).start();
    }
  }
}
