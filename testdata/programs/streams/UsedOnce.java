import java.util.stream.*;

class Main {
  public static void main(String[] args) {
    IntStream digits = IntStream.of(4, 7);
    digits.sum();
    //~ exception_free [] digits.sum();
    IntStream.of(4, 7).sum();
  }
}
