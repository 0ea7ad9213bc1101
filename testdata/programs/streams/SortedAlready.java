import java.util.*;
import java.util.stream.*;

class Main {
  static int calls;

  public static void main(String[] args) {
    //~ assertion_free [] IntStream.range(0, 2).peek(x -> calls++).sorted().findFirst();
    //~ assertion_free [] IntStream.range(0, 2).boxed().peek(x -> calls++).sorted().findFirst();
    //~ assertion_free [] IntStream.range(0, 2).asLongStream().peek(x -> calls++).sorted().findFirst();
    //~ assertion_free [] Stream.of(2, 1).sorted().peek(x -> calls++).sorted().findFirst();
    //~ assertion_free [] new TreeSet<>(List.of(1, 2)).stream().peek(x -> calls++).sorted().findFirst();
    IntStream.range(0, 2).map(x -> -x).peek(x -> calls++).sorted().findFirst();
    assert calls == 2;

    //~ assertion_free [] Collection<Integer> twice = new TreeSet<>((x, y) -> 1);
    Collection<Integer> twice = new ArrayList<>();
    twice.add(1);
    twice.add(1);
    assert twice.stream().distinct().count() == 1;
  }
}
