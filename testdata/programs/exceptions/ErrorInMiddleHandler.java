// An Error strikes in a handler, after an exception has carried a callee's write past its own.
//! assertion_free []
class Main {
  static int x;

  static void inner(int divisor) {
    try {
      x = 1;
      int quotient = 1 / divisor;
    } catch (Error error) {
      x = 0;
    }
  }

  static void middle() {
    try {
      inner(0);
    } catch (ArithmeticException exception) {
      long[] huge = new long[Integer.MAX_VALUE];
      x = 0;
    }
  }

  public static void main(String[] args) {
    try {
      middle();
    } catch (OutOfMemoryError error) {
      assert x == 0;
    }
  }
}
