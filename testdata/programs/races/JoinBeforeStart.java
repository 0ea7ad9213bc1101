/** A join does not wait for a thread that another one has yet to start. */
class Main {
  static volatile int divisor = 1;

  public static void main(String[] args) throws InterruptedException {
    Thread worker = new Thread(() -> {
      divisor = 0;
      divisor = 1;
    });
    Thread starter = new Thread(() -> worker.start());
    starter.start();
    //~ exception_free [] worker.join(); starter.join();
    starter.join(); worker.join();
    System.out.println(10 / divisor);
  }
}
