// The test and the read need one hold of the lock.
import java.util.ArrayList;
import java.util.List;

class Main {
  public static void main(String[] args) throws InterruptedException {
    List<String> list = new ArrayList<>(List.of("a"));
    Thread worker = new Thread(() -> {
      synchronized (list) {
        list.clear();
      }
    }, "worker");
    worker.start();
    //~ exception_free [] {
    synchronized (list) {
      if (list.size() > 0) {
        System.out.println(list.get(0));
      }
    }
    worker.join();
  }
}
