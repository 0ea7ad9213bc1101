// Between the notification and the return of wait, another thread may take the item.
class Main {
  static final Object LOCK = new Object();
  static String item;
  static boolean isClosed;

  static void consume() {
    synchronized (LOCK) {
      try {
        //~ exception_free [] if (item == null && !isClosed) LOCK.wait();
        while (item == null && !isClosed) LOCK.wait();
      } catch (InterruptedException e) {
        return;
      }
      if (!isClosed) System.out.println(item.length());
    }
  }

  public static void main(String[] args) {
    new Thread(Main::consume, "consumer").start();
    synchronized (LOCK) {
      item = "x";
      LOCK.notify();
    }
    synchronized (LOCK) {
      item = null;
    }
    synchronized (LOCK) {
      isClosed = true;
      LOCK.notify();
    }
  }
}
