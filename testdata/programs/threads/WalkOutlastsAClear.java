// An iterator has fetched its next element before the queue loses it.
import java.util.*;
import java.util.concurrent.*;

class Main {
  public static void main(String[] args) throws Exception {
    Queue<Integer> shares = new ConcurrentLinkedQueue<>(List.of(1, 0));
    new Thread(shares::peek).start();
    Iterator<Integer> all = shares.iterator();
    if (!all.hasNext() || all.next() == 0) return;
    shares.clear();
    //~ exception_free [] if (all.hasNext()) System.out.println(6 / all.next());
    if (all.hasNext()) System.out.println(6 / (all.next() + 1));
  }
}
