/** A lock that only the writer holds hides nothing from a reader. */
class Main {
  static final Object OUTER = new Object(), INNER = new Object();
  static int divisor = 1;

  public static void main(String[] args) {
    new Thread(() -> {
      synchronized (OUTER) {
        synchronized (INNER) {
          divisor = 0;
        }
        synchronized (INNER) {
          divisor = 1;
        }
      }
    }).start();
    //~ exception_free [] synchronized (INNER) {
    synchronized (OUTER) {
      System.out.println(10 / divisor);
    }
  }
}
