/** A look at a field before the join does not settle what it holds afterwards. */
class Main {
  static volatile int divisor = 1;

  public static void main(String[] args) throws InterruptedException {
    //~ exception_free [] Thread worker = new Thread(() -> divisor = 0);
    Thread worker = new Thread(() -> divisor = 2);
    worker.start();
    if (divisor != 1) return;
    worker.join();
    System.out.println(10 / divisor);
  }
}
