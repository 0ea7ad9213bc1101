import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

class Main {
  static final ReentrantReadWriteLock LOCK = new ReentrantReadWriteLock();
  static String name = "first";

  public static void main(String[] args) {
    new Thread(() -> {
      //~ exception_free [] Lock lock = LOCK.readLock();
      Lock lock = LOCK.writeLock();
      lock.lock();
      try {
        name = null;
      } finally {
        lock.unlock();
      }
    }).start();
    LOCK.readLock().lock();
    try {
      if (name != null) System.out.println(name.length());
    } finally {
      LOCK.readLock().unlock();
    }
  }
}
