import java.util.*;
import java.util.stream.*;

class Main {
  public static void main(String[] args) {
    //~ exception_free [] List<String> words = List.of("to", "be", "not");
    List<String> words = List.of("to", "not");
    Map<Integer, String> byLength = words.stream().collect(Collectors.toMap(String::length, word -> word));
    //~ assertion_free [] assert byLength.size() == 1;
    assert byLength.size() == 2;
  }
}
