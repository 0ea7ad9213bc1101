// A handler for an Error sees the state between any two writes.
class Main {
  static int divisor = 1;

  static void spin() { spin(); }

  public static void main(String[] args) {
    try {
      //~ exception_free [] divisor = 0;
      divisor = 2;
      spin();
      divisor = 1;
    } catch (StackOverflowError e) {
      System.out.println(1 / divisor);
    }
  }
}
