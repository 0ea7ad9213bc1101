import java.util.*;
import java.util.concurrent.*;

class Main {
  public static void main(String[] args) throws Exception {
    BlockingQueue<String> queue = new LinkedBlockingQueue<>(2);
    Semaphore asked = new Semaphore(0), done = new Semaphore(0);
    Collections.addAll(queue, "a", "b");
    Thread mover = new Thread(() -> {
      while (true) {
        asked.acquireUninterruptibly();
        queue.poll();
        queue.offer("c");
        done.release();
      }
    });
    mover.setDaemon(true);
    mover.start();
    int seen = 0;
    for (String item : queue) {
      if (++seen > 4) break;
      //~ assertion_free [] assert seen <= 2;
      assert item != null && queue.size() <= 2;
      asked.release();
      done.acquire();
    }
  }
}
