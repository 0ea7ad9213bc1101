// release: 21
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  sealed interface Shape permits Square, Line {}

  record Square(int side) implements Shape {}

  record Line() implements Shape {}

  static int share(Shape shape) {
    return switch (shape) {
      //~ exception_free [true, 0] case Square square when square.side() >= 0 -> 9 / square.side();
      case Square square when square.side() > 0 -> 9 / square.side();
      case Square square -> 0;
      case Line line -> 1;
    };
  }

  public static void main(String[] args) {
    Shape shape = Verifier.nondetBoolean() ? new Square(Verifier.nondetInt()) : new Line();
    assert share(shape) >= 0;
  }
}
