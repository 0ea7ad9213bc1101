import java.util.stream.*;

class Main {
  public static void main(String[] args) {
    Stream<Integer> head = Stream.of(1, 2);
    Stream<Integer> middle = head.map(x -> x);
    Stream<Integer> last = middle.map(x -> x);
    //~ exception_free [] head.close();
    middle.close();
    last.count();
  }
}
