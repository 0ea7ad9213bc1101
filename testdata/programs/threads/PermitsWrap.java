import java.util.concurrent.Semaphore;

class Main {
  static String result;

  public static void main(String[] args) throws Exception {
    //~ exception_free [] Semaphore free = new Semaphore(Integer.MAX_VALUE);
    Semaphore free = new Semaphore(3);
    Thread worker = new Thread(() -> {
      free.release();
      result = "done";
    });
    worker.start();
    worker.join();
    System.out.println(result.length());
  }
}
