// Each of the two elements waits for the other, so one of them is in a helper thread.
import java.util.*;
import java.util.concurrent.Semaphore;

class Main {
  static final ThreadLocal<String> USER = new ThreadLocal<>();
  static final Semaphore[] TURNS = {new Semaphore(0), new Semaphore(0)};

  static void meet(int own) {
    TURNS[own & 1].release();
    TURNS[~own & 1].acquireUninterruptibly();
  }

  public static void main(String[] args) {
    USER.set("ada");
    String user = USER.get();
    //~ exception_free [] List<String> users = List.of(0, 1).parallelStream().peek(Main::meet).map(own -> USER.get()).toList();
    List<String> users = List.of(0, 1).parallelStream().peek(Main::meet).map(own -> user).toList();
    for (String each : users) System.out.println(each.length());
  }
}
