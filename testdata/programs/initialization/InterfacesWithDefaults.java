// A class initializes its superclass, then only the interfaces that have a default method.
class Main {
  static int trace;

  static int note(int digit) {
    return trace = trace * 10 + digit;
  }

  interface Root {
    int MARK = note(2);

    default void root() {}
  }

  interface Bare extends Root {
    int MARK = note(9);

    //~ assertion_free [] default void bare() {}
    static void bare() {}
  }

  interface Near extends Bare {
    int MARK = note(3);

    default void near() {}
  }

  static class Base {
    static { note(1); }
  }

  static class Leaf extends Base implements Near {
    static { note(4); }
  }

  public static void main(String[] args) {
    new Leaf();
    assert trace == 1234;
  }
}
