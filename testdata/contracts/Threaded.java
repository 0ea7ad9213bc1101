// A proof follows one thread, and says so where the class path has another.
// twin fails: Threaded.share: contracts are single-threaded
// twin fails: Spread.count: contracts and temporal properties are single-threaded
// twin throws: Threaded it = new Threaded(); if (it.worker.isAlive()) while (true) it.share();
import java.util.stream.IntStream;
import org.jprecheck.*;

class Threaded {
  volatile int parts;
  final Thread worker = new Thread(() -> { while (true) parts = 0; });

  Threaded() {
    worker.setDaemon(true); // twin: worker.setDaemon(true); worker.start();
  }

  @Verify int share() {
    parts = 1;
    return 10 / parts;
  }
}

class Spread {
  @Verify static long count() {
    return IntStream.range(0, 2).count(); // twin: return IntStream.range(0, 2).parallel().filter(i -> i > 0).count();
  }
}
