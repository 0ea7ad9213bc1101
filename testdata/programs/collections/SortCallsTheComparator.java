import java.util.*;

class Main {
  public static void main(String[] args) {
    List<String> words = new ArrayList<>(List.of("ccc", "", "bb"));
    //~ exception_free [] words.sort(Comparator.comparing(word -> word.charAt(0)));
    words.sort(Comparator.comparing(String::length));
    //~ assertion_free [] assert words.get(0).equals("ccc");
    assert words.get(0).isEmpty();
  }
}
