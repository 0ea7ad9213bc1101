/** Either thread may run the initializer, so it need not see what this one has written. */
class Main {
  static volatile int level;
  static int fixed = 1;

  static final class Lazy {
    //~ exception_free [] static int divisor = level;
    static int divisor = fixed;
  }

  public static void main(String[] args) {
    new Thread(() -> {
      level = 1;
      System.out.println(10 / Lazy.divisor);
    }).start();
    System.out.println(Lazy.divisor);
  }
}
