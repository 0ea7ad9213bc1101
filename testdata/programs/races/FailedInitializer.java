/** A class whose initializer has failed in one thread ends the next thread that uses it. */
class Main {
  static int divisor = 1;

  static final class Fragile {
    static int uses;

    static {
      //~ exception_free [] if (divisor == 1) throw new OutOfMemoryError();
      if (divisor == 2) throw new OutOfMemoryError();
    }
  }

  public static void main(String[] args) throws InterruptedException {
    Thread first = new Thread(() -> Fragile.uses++);
    first.start();
    first.join();
    Thread second = new Thread(() -> {
      divisor = 0;
      Fragile.uses++;
      divisor = 1;
    });
    second.start();
    second.join();
    System.out.println(10 / divisor);
  }
}
