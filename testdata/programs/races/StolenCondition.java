// The same for a Lock and its Condition.
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

class Main {
  static final Lock LOCK = new ReentrantLock();
  static final Condition CHANGED = LOCK.newCondition();
  static int parts;

  static void set(int value) {
    LOCK.lock();
    parts = value;
    CHANGED.signalAll();
    LOCK.unlock();
  }

  public static void main(String[] args) throws InterruptedException {
    new Thread(() -> {
      for (int value : new int[] {1, 0, 2}) set(value);
    }).start();
    LOCK.lock();
    try {
      //~ exception_free [] if (parts == 0) CHANGED.await();
      while (parts == 0) CHANGED.await();
      System.out.println(12 / parts);
    } finally {
      LOCK.unlock();
    }
  }
}
