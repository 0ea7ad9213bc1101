/** An initializer that either thread may run counts its instance in a field of another class. */
class Main {
  static volatile int made;

  static final class Service {
    final int parts;

    Service() {
      made++;
      //~ exception_free [] parts = made - 1;
      parts = 2;
    }
  }

  static final class Holder {
    static final Service INSTANCE = new Service();
  }

  public static void main(String[] args) {
    new Thread(() -> {
      made = 5;
      System.out.println(10 / Holder.INSTANCE.parts);
    }).start();
    System.out.println(Holder.INSTANCE.parts);
  }
}
