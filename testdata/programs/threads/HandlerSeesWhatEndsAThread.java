class Main {
  static volatile String report = "";

  public static void main(String[] args) throws Exception {
    Thread worker = new Thread(() -> {
      throw new Error("gone");
    });
    //~ exception_free [] worker.setUncaughtExceptionHandler((thread, thrown) -> report = null);
    worker.setUncaughtExceptionHandler((thread, thrown) -> report = "failed");
    worker.start();
    worker.join();
    System.out.println(report.length());
  }
}
