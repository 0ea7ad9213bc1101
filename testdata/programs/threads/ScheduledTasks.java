import java.util.*;
import java.util.concurrent.*;

class Main {
  static volatile String state = "idle";

  public static void main(String[] args) throws Exception {
    ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    try {
      //~ exception_free [] clock.scheduleAtFixedRate(() -> state = "tick", 0, 0, TimeUnit.SECONDS);
      clock.scheduleAtFixedRate(() -> state = "tick", 0, 1, TimeUnit.MILLISECONDS);
      //~ exception_free [] Future<String> later = clock.schedule(() -> null, 1, TimeUnit.MILLISECONDS);
      Future<String> later = clock.schedule(() -> state, 1, TimeUnit.MILLISECONDS);
      System.out.println(later.get().length());
    } finally {
      clock.shutdown();
    }
    Timer timer = new Timer(true);
    TimerTask task = new TimerTask() {
      public void run() { state = "rung"; }
    };
    //~ exception_free [] task.cancel(); timer.schedule(task, 1);
    //~ exception_free [] timer.cancel(); timer.schedule(task, 1);
    timer.schedule(task, 1);
    timer.cancel();
  }
}
