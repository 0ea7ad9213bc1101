// A package-private method is overridden from another package only through a method between them.
class Main {
  public static void main(String[] args) {
    //~ exception_free [] one.Top top = new two.Direct();
    one.Top top = new two.Indirect();
    int share = 6 / top.call();
    assert share == 2;
    assert new two.Direct().call() == 0;
  }
}
//// file: one/Top.java
package one;

public class Top {
  int value() { return 0; }

  public int call() { return value(); }
}
//// file: one/Widening.java
package one;

public class Widening extends Top {
  protected int value() { return 0; }
}
//// file: two/Indirect.java
package two;

public class Indirect extends one.Widening {
  protected int value() { return 3; }
}
//// file: two/Direct.java
package two;

public class Direct extends one.Top {
  public int value() { return 3; }
}
