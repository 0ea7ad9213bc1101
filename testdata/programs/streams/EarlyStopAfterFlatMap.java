// A stream may stop early after flatMap.
import java.util.*;

class Main {
  public static void main(String[] args) {
    List<List<String>> rows = new ArrayList<>();
    for (String word : args) rows.add(List.of(word, word));
    Optional<Character> first = rows.stream().flatMap(List::stream)
        //~ exception_free [[""]] .filter(word -> word != null)
        .filter(word -> !word.isEmpty())
        .map(word -> word.charAt(0))
        .findFirst();
  }
}
