import java.util.*;
import java.util.concurrent.*;

class SharedQueues extends Queues {
  void start() {
    int choice = pick(5);
    see("queue " + choice);
    if (choice == 0) queue = new ConcurrentLinkedQueue<>(collection());
    else if (choice == 1) queue = new ConcurrentLinkedDeque<>(collection());
    else if (choice == 2) queue = flip() ? new LinkedBlockingQueue<>(index()) : new LinkedBlockingQueue<>(collection());
    else queue = choice == 3 ? new ArrayBlockingQueue<>(pick(4)) : new LinkedBlockingDeque<>(collection());
    all = queue;
  }

  void step() {
    super.step();
    if (!(queue instanceof BlockingQueue)) return;
    BlockingQueue<Object> blocking = (BlockingQueue<Object>) queue;
    if (now("remainingCapacity")) see(blocking.remainingCapacity());
    if (now("drainTo")) see(blocking.drainTo(new ArrayList<>(), index()));
  }
}
