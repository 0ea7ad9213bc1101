import java.util.*;
import java.util.stream.*;

class Main {
  static int seen;

  static List<Integer> fresh() {
    assert seen == 0;
    return new ArrayList<>();
  }

  public static void main(String[] args) {
    Stream<Integer> numbers = Stream.of(2, 1).peek(number -> seen = 1);
    //~ assertion_free [] numbers.sorted().collect(Collectors.toCollection(Main::fresh));
    //~ assertion_free [] numbers.mapToInt(i -> i).sorted().collect(Main::fresh, List::add, List::addAll);
    numbers.collect(Collectors.toCollection(Main::fresh));
  }
}
