import java.util.stream.*;

class Main {
  public static void main(String[] args) {
    Stream<Integer> quotients = Stream.of(2, 1, 0).map(divisor -> 6 / divisor);
    //~ exception_free [] quotients.forEach(quotient -> {});
    //~ assertion_free [] assert quotients.findFirst().get() == 6;
    assert quotients.findFirst().get() == 3;
  }
}
