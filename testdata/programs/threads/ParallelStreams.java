import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.stream.*;

class Main {
  public static void main(String[] args) {
    List<String> words = List.of("a", "bb", "ccc");
    //~ exception_free [] List<Integer> shares = words.parallelStream().map(word -> 6 / (word.length() - 2)).collect(Collectors.toList());
    List<Integer> shares = words.parallelStream().map(word -> 6 / word.length()).collect(Collectors.toList());
    AtomicInteger calls = new AtomicInteger();
    IntStream.range(0, 100).parallel().forEach(i -> calls.incrementAndGet());
    //~ assertion_free [] assert IntStream.of(0, 0, 0, 0).parallel().reduce(1, (left, right) -> left + right) == 1;
    System.out.println(shares.size() + calls.get() + IntStream.range(0, 4).parallel().sum());
  }
}
