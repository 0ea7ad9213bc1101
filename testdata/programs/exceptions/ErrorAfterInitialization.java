// An Error may strike after an initializer has completed.
//! assertion_free []
class Main {
  static int count;

  static class Once {
    static { count = 1; }
    static void touch() {}
  }

  public static void main(String[] args) {
    try {
      Once.touch();
      long[] huge = new long[Integer.MAX_VALUE];
    } catch (OutOfMemoryError error) {
      int seen = count;
      Once.touch();
      assert seen == 0;
    }
  }
}
