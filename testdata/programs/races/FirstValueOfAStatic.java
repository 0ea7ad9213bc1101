/** An instance method sees the statics of a class that only another thread has initialized. */
class Main {
  static volatile Share published;

  static final class Share {
    //~ exception_free [] static volatile int parts = 0;
    static volatile int parts = 2;

    int of(int total) {
      return total / parts;
    }
  }

  public static void main(String[] args) {
    new Thread(() -> {
      published = new Share();
      Share.parts = 1;
    }).start();
    Share share = published;
    if (share != null) System.out.println(share.of(10));
  }
}
