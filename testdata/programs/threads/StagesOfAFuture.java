import java.util.concurrent.*;

class Main {
  public static void main(String[] args) {
    CompletableFuture<String> name = CompletableFuture.supplyAsync(() -> "ada");
    //~ exception_free [] CompletableFuture<Integer> size = name.thenApply(text -> text.charAt(3) + 0);
    CompletableFuture<Integer> size = name.thenApply(String::length);
    //~ assertion_free [] assert size.join() == 4;
    assert size.join() == 3;
    CompletableFuture<String> broken = CompletableFuture.supplyAsync(() -> args[-1]);
    //~ exception_free [] System.out.println(broken.thenApply(String::trim).join().length());
    //~ exception_free [] System.out.println(broken.exceptionally(thrown -> null).join().length());
    System.out.println(broken.exceptionally(thrown -> "none").join().length());
  }
}
