/** What a cycle of initializers computes depends on the class that is used first. */
class Main {
  static class Base {
    static int divisor = Derived.five;
  }

  static final class Derived extends Base {
    static int five = 5;
  }

  public static void main(String[] args) {
    new Thread(() -> System.out.println(10 / Base.divisor)).start();
    //~ exception_free [] System.out.println(Derived.five);
    System.out.println("started");
  }
}
