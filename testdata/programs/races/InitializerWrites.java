/** The initializer may have run long before this thread's first use of the class. */
class Main {
  static volatile int divisor = 1;

  static final class Lazy {
    static {
      divisor = 5;
    }

    static void use() {}
  }

  public static void main(String[] args) {
    new Thread(() -> {
      divisor = 0;
      Lazy.use();
      System.out.println(10 / divisor);
    }).start();
    //~ exception_free [] Lazy.use();
    System.out.println("started");
  }
}
