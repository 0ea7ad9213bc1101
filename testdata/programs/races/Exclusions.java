// unproven: no schedule breaks these, but a proof would have to count
// A class is initialized once, before any other thread uses it. Equal boxes are one monitor.
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;

class Main {
  static final ConcurrentHashMap<String, Integer> CACHE = new ConcurrentHashMap<>();
  static int loads, count;

  static final class Slow {
    static int value;

    static {
      nap();
      value = 7;
    }
  }

  static void nap() {
    try {
      Thread.sleep(1);
    } catch (InterruptedException e) {
      throw new Error(e);
    }
  }

  static void work() {
    assert Slow.value == 7;
    CACHE.computeIfAbsent("key", key -> {
      nap();
      return ++loads;
    });
    //~ assertion_free [] synchronized (new Object()) {
    synchronized (Integer.valueOf(1)) {
      count++;
    }
  }

  public static void main(String[] args) throws InterruptedException {
    CountDownLatch done = new CountDownLatch(1);
    new Thread(() -> {
      work();
      done.countDown();
    }).start();
    work();
    done.await();
    assert loads == 1 && count == 2;
  }
}
