import java.util.concurrent.atomic.*;

class Main {
  public static void main(String[] args) {
    AtomicInteger next = new AtomicInteger();
    int[] slots = new int[2];
    slots[next.getAndIncrement()] = 1;
    //~ exception_free [] slots[next.incrementAndGet()] = 1;
    slots[next.getAndIncrement()] = 1;
  }
}
