// unproven: from JDK 9 on, addAll reads its argument without the vector's monitor
import java.util.*;

class Main {
  public static void main(String[] args) {
    Vector<String> all = new Vector<>();
    List<String> batch = new LinkedList<>();
    new Thread(() -> {
      synchronized (all) {
        batch.add("a");
      }
    }).start();
    all.addAll(batch);
  }
}
