class Main {
  static String result;

  public static void main(String[] args) throws Exception {
    Thread worker = new Thread(() -> result = Thread.currentThread().getName(), "worker");
    assert !worker.isAlive();
    worker.setDaemon(true);
    worker.start();
    //~ exception_free [] worker.join(-1);
    //~ exception_free [] worker.join(); worker.start();
    worker.join();
    //~ assertion_free [] assert result.isEmpty();
    assert result.length() == 6;
    //~ exception_free [] Thread.currentThread().setDaemon(true);
    Thread.currentThread().setName("boss");
  }
}
