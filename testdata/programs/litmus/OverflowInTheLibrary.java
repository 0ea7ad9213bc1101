// unproven: the list contains itself, so the thread runs out of stack and leaves the divisor at zero
import java.util.ArrayList;
import java.util.List;

class Main {
  static int divisor = 1;

  public static void main(String[] args) throws InterruptedException {
    Thread worker = new Thread(() -> {
      List<Object> list = new ArrayList<>();
      list.add(list);
      divisor = 0;
      divisor = list.hashCode() | 1;
    });
    worker.start();
    worker.join();
    System.out.println(10 / divisor);
  }
}
