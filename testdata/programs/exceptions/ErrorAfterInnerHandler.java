// A callee's handler does not undo its write for an Error that strikes later.
class Main {
  static int x;

  static void write() {
    try {
      x = 1;
    } catch (Throwable thrown) {
      x = 0;
    }
  }

  public static void main(String[] args) {
    try {
      write();
      long[] huge = new long[Integer.MAX_VALUE];
    } catch (OutOfMemoryError error) {
      //~ assertion_free [] assert x == 0;
      assert x <= 1;
    }
  }
}
