// A callee's finally block does not undo its write for an Error that strikes later.
class Main {
  static int x;

  static void write() {
    boolean done = false;
    try {
      x = 1;
      done = true;
    } finally {
      if (!done) x = 0;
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
