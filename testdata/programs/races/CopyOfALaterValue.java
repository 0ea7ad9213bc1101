/** What the parent sees of its own cell says nothing of what the child will copy from it. */
class Main {
  static final int[] source = {0};
  static int copy;

  public static void main(String[] args) throws InterruptedException {
    Thread worker = new Thread(() -> {
      synchronized (source) {
        copy = source[0];
      }
    });
    worker.start();
    if (source[0] != 0) return;
    synchronized (source) {
      source[0] = 1;
    }
    worker.join();
    //~ assertion_free [] assert copy == 0;
    assert copy <= 1;
  }
}
