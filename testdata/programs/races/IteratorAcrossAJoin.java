import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** An iterator that is made while a thread runs may be stale after the join. */
class Main {
  static final List<String> names = new ArrayList<>();

  public static void main(String[] args) throws InterruptedException {
    names.add("a");
    Thread worker = new Thread(() -> {
      synchronized (names) {
        //~ exception_free [] names.add("b");
        names.set(0, "b");
      }
    });
    worker.start();
    Iterator<String> walk;
    synchronized (names) {
      walk = names.iterator();
    }
    worker.join();
    if (walk.hasNext()) walk.next();
  }
}
