// A static member reached through a subclass initializes only the class that declares it.
class Main {
  static int divisor = 1;

  static class Base {
    static int shared = 7;
  }

  static class Leaf extends Base {
    static int own = 7;

    static { divisor = 0; }
  }

  public static void main(String[] args) {
    //~ exception_free [] int value = Leaf.own;
    int value = Leaf.shared;
    assert value / divisor == 7;
  }
}
