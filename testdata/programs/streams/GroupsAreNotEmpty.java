// A group exists only once it has an element.
import java.util.*;
import java.util.stream.*;

class Main {
  public static void main(String[] args) {
    Map<Integer, Long> counts = Arrays.stream(args).collect(Collectors.groupingBy(String::length, Collectors.counting()));
    //~ exception_free [["a"]] for (long count : counts.values()) System.out.println(100 / (count - 1));
    for (long count : counts.values()) System.out.println(100 / count);
    Map<Integer, Optional<String>> least =
        Arrays.stream(args).collect(Collectors.groupingBy(String::length, Collectors.minBy(String::compareTo)));
    //~ exception_free [] least.get(1).get();
    for (Optional<String> word : least.values()) word.get();
  }
}
