import java.util.concurrent.*;

class Main {
  public static void main(String[] args) {
    CompletableFuture<Integer> price = CompletableFuture.supplyAsync(() -> 12);
    //~ exception_free [] CompletableFuture<Integer> count = CompletableFuture.supplyAsync(() -> 0);
    CompletableFuture<Integer> count = CompletableFuture.supplyAsync(() -> 4);
    CompletableFuture.allOf(price, count).join();
    int each = price.thenCombine(count, (left, right) -> left / right).join();
    CompletableFuture<String> promise = new CompletableFuture<>();
    //~ exception_free [] new Thread(() -> promise.cancel(false)).start();
    new Thread(() -> promise.complete("paid " + each)).start();
    System.out.println(promise.join().length());
  }
}
