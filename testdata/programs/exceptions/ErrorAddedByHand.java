// A program that adds a caught error to itself is no try with resources.
class Main {
  static int deep(int depth) { return deep(depth + 1) + 1; }

  public static void main(String[] args) {
    try {
      deep(0);
    } catch (StackOverflowError e) {
      //~ exception_free [] e.addSuppressed(e);
      //~ exception_free [] try { throw e; } catch (StackOverflowError again) { again.addSuppressed(e); }
      e.addSuppressed(new Exception());
    }
  }
}
