/** Only a test inside the block shows which lock is held. */
class Main {
  static final Object FIRST = new Object(), SECOND = new Object();
  static final Object[] LOCKS = {FIRST, SECOND};
  static int divisor = 1;

  public static void main(String[] args) {
    new Thread(() -> {
      synchronized (FIRST) {
        divisor = 0;
        //~ exception_free [] System.out.println("left at zero");
        divisor = 2;
      }
    }).start();
    Object lock = LOCKS[args.length & 1];
    synchronized (lock) {
      if (lock == FIRST) System.out.println(10 / divisor);
    }
  }
}
