import java.util.*;
import java.util.concurrent.CompletableFuture;

class Main {
  static final ThreadLocal<String> USER = ThreadLocal.withInitial(() -> "nobody");

  public static void main(String[] args) {
    List<Runnable> pending = new ArrayList<>();
    //~ exception_free [] CompletableFuture<String> name = CompletableFuture.supplyAsync(() -> "a", pending::add).thenApply(text -> USER.get().trim());
    CompletableFuture<String> name = CompletableFuture.supplyAsync(() -> "a", pending::add).thenApply(String::trim);
    USER.set(null);
    pending.forEach(Runnable::run);
    USER.set("ada");
    System.out.println(name.join());
  }
}
