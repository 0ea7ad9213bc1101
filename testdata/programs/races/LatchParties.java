import java.util.concurrent.CountDownLatch;

class Main {
  static String host, user;

  public static void main(String[] args) throws InterruptedException {
    //~ exception_free [] CountDownLatch ready = new CountDownLatch(1);
    CountDownLatch ready = new CountDownLatch(2);
    new Thread(() -> {
      host = "localhost";
      //~ exception_free [] ready.countDown(); ready.countDown();
      //~ exception_free [] ready.countDown(); host = null;
      ready.countDown();
    }).start();
    new Thread(() -> {
      //~ exception_free [] ready.countDown(); user = "ada"; if (user != null) return;
      user = "ada";
      ready.countDown();
    }).start();
    ready.await();
    System.out.println(host.length() + user.length());
  }
}
