import java.util.*;
import java.util.concurrent.*;

class Main {
  public static void main(String[] args) throws Exception {
    BlockingQueue<Integer> direct = new SynchronousQueue<>();
    BlockingQueue<Integer> ranked = new PriorityBlockingQueue<>();
    BlockingQueue<Integer> small = new ArrayBlockingQueue<>(1);
    Thread producer = new Thread(() -> {
      try {
        //~ exception_free [] direct.put(0);
        direct.put(1);
        ranked.put(2);
        small.put(3);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    });
    producer.setDaemon(true);
    producer.start();
    System.out.println(6 / direct.take() / ranked.take());
    producer.join();
    //~ exception_free [] small.add(4);
    //~ exception_free [] direct.add(4);
    small.offer(4);
  }
}
