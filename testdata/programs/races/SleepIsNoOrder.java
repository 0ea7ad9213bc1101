// A worker may be slower than any sleep, and a handler does not excuse its exception.
class Main {
  static volatile String result;
  static volatile int divisor = 1;

  public static void main(String[] args) throws InterruptedException {
    Thread worker = new Thread(() -> result = "" + 6 / divisor, "worker");
    worker.setUncaughtExceptionHandler((thread, thrown) -> result = "failed");
    worker.start();
    //~ exception_free [] divisor = 0;
    divisor = 2;
    //~ exception_free [] Thread.sleep(20);
    worker.join();
    System.out.println(result.length());
  }
}
