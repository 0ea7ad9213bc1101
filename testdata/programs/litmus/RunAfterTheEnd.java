// unproven: JDK 17 drops the task of a thread that has ended.
class Main {
  static int runs;

  public static void main(String[] args) throws Exception {
    Thread worker = new Thread(() -> runs++);
    worker.start();
    worker.join();
    worker.run();
    assert runs == 2;
  }
}
