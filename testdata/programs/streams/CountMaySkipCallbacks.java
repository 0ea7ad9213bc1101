import java.util.stream.*;

class Main {
  static int calls;

  public static void main(String[] args) {
    long count = Stream.of("a", "b").peek(name -> calls++).count();
    //~ assertion_free [] assert calls == 2;
    assert count == 2 && calls <= 2;
  }
}
