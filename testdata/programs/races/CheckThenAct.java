import java.util.ArrayList;
import java.util.List;

class Main {
  static final List<String> JOBS = new ArrayList<>(List.of("a"));

  public static void main(String[] args) {
    new Thread(() -> {
      synchronized (JOBS) {
        JOBS.clear();
      }
    }).start();
    synchronized (JOBS) {
      if (JOBS.isEmpty()) return;
      //~ exception_free [] } synchronized (JOBS) { System.out.println(JOBS.get(0));
      System.out.println(JOBS.get(0));
    }
  }
}
