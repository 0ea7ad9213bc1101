// unproven: the stages after a sort run in any order.
import java.util.stream.IntStream;

class Main {
  static volatile int last;

  public static void main(String[] args) throws Exception {
    IntStream.of(1, 2).parallel().sorted().peek(value -> last = value).sum();
    assert last == 2;
  }
}
