class Main {
  static String result;

  public static void main(String[] args) throws InterruptedException {
    Thread[] workers = new Thread[3];
    for (int i = 0; i < workers.length; i++) {
      workers[i] = i == 2 ? new Thread(() -> result = "done") : new Thread(() -> {});
      workers[i].start();
    }
    //~ exception_free [] for (int i = 0; i < 2; i++) workers[i].join();
    for (Thread worker : workers) worker.join();
    System.out.println(result.length());
  }
}
