// An exception that ends a thread counts, even if its handler never returns.
class Main {
  public static void main(String[] args) throws Exception {
    //~ exception_free [] Thread worker = new Thread(() -> { throw new IllegalStateException(); });
    Thread worker = new Thread(() -> { throw new Error(); });
    worker.setUncaughtExceptionHandler((thread, thrown) -> System.exit(1));
    worker.start();
    worker.join();
  }
}
