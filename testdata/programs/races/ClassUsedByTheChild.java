/** That the child has not yet written a cell does not show that it will leave a class alone. */
class Main {
  static final int[] flag = {0};

  static final class Lazy {
    static int divisor = 1;
  }

  public static void main(String[] args) throws InterruptedException {
    Thread worker = new Thread(() -> {
      synchronized (flag) {
        flag[0] = 1;
      }
      //~ exception_free [] Lazy.divisor = 0;
      Lazy.divisor = 2;
    });
    synchronized (flag) {
      worker.start();
      if (flag[0] != 0) return;
    }
    worker.join();
    System.out.println(10 / Lazy.divisor);
  }
}
