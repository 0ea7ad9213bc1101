// unproven: before JDK 11, the finalizer may shut the pool down during the call
// release: 8
import java.util.concurrent.Executors;

class Main {
  public static void main(String[] args) {
    Executors.newSingleThreadExecutor().execute(() -> System.exit(0));
  }
}
