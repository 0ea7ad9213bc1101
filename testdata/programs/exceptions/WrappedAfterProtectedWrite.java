// The initializer's own handler for errors does not hide its write from the caller's.
class Main {
  static int divisor = 1;

  static class Setup {
    static {
      try {
        //~ exception_free [] divisor = 0;
        divisor = 2;
        if (divisor < 2) throw new IllegalStateException();
      } catch (StackOverflowError e) {
        divisor = 1;
      }
    }

    static void touch() {}
  }

  public static void main(String[] args) {
    try {
      Setup.touch();
    } catch (ExceptionInInitializerError e) {
      System.out.println(1 / divisor);
    }
  }
}
