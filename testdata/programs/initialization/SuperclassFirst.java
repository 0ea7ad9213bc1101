// A class initializes its superclass, even if nothing names it (JVMS 5.5, step 7).
class Main {
  static int parts = 1;

  static class Base {
    //~ exception_free [] static { parts = 0; }
    static { parts = 2; }
  }

  static class Heir extends Base {
    static int share = 10 / parts;
  }

  public static void main(String[] args) {
    int share = Heir.share;
    //~ assertion_free [] assert share == 10;
    assert share >= 5;
  }
}
