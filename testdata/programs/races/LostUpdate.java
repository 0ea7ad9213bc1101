// Two threads with the same code count to four.
// unproven: nothing counts how often each thread adds
class Main {
  static int count;

  //~ assertion_free [] static void increment() {
  static synchronized void increment() {
    count++;
  }

  public static void main(String[] args) throws InterruptedException {
    Thread[] threads = new Thread[2];
    for (int i = 0; i < threads.length; i++) {
      threads[i] = new Thread(() -> {
        increment();
        increment();
      });
      threads[i].start();
    }
    for (Thread thread : threads) thread.join();
    assert count == 4;
  }
}
