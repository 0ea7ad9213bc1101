/** A superclass's initializer starts a thread, which sees what the subclass's initializer writes later. */
class Main {
  static final class Reader implements Runnable {
    public void run() {
      assert Derived.value < 5;
    }
  }

  static class Base {
    static {
      new Thread(new Reader()).start();
    }
  }

  static final class Derived extends Base {
    //~ assertion_free [] static int value = 5;
    static int value = 4;
  }

  public static void main(String[] args) {
    System.out.println(Derived.value);
  }
}
