// The thread that completes a future runs its stages, and has the locks that it holds.
import java.util.concurrent.CompletableFuture;

class Main {
  static final Object LOCK = new Object();
  static String state = "";

  public static void main(String[] args) {
    CompletableFuture<String> reply = new CompletableFuture<>();
    CompletableFuture<Integer> size = reply.thenApply(text -> {
      synchronized (LOCK) {
        return text.length() + state.length();
      }
    });
    synchronized (LOCK) {
      state = null;
      //~ exception_free [] reply.complete("early");
      System.out.println("busy");
      state = "ready";
    }
    reply.complete("ok");
    System.out.println(size.join());
  }
}
