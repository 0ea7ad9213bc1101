import java.util.*;
import java.util.concurrent.locks.*;

class Main {
  static final ReentrantLock LOCK = new ReentrantLock();
  static final Condition FILLED = LOCK.newCondition();
  static final Deque<String> JOBS = new ArrayDeque<>();

  public static void main(String[] args) throws Exception {
    new Thread(() -> {
      LOCK.lock();
      try {
        JOBS.add("job");
        FILLED.signal();
      } finally {
        LOCK.unlock();
      }
    }).start();
    LOCK.lockInterruptibly();
    try {
      while (JOBS.isEmpty()) FILLED.await();
      //~ exception_free [] JOBS.remove(); JOBS.remove();
      System.out.println(JOBS.remove().length());
    } finally {
      LOCK.unlock();
    }
    //~ exception_free [] FILLED.signal();
    if (LOCK.tryLock()) LOCK.unlock();
  }
}
