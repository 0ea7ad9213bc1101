// `Numbers.TWO` ends up as the field that `BigInteger` has had since JDK 9.
// release: 8
// unproven: the tables do not list that field for JDK 8
class Main {
  public static void main(String[] args) {
    try {
      Object two = Numbers.TWO;
    } catch (NoSuchFieldError missing) {
      // Whether the handler runs depends on the JDK, so no run of the test may fail in it.
      if (new Object().hashCode() == 7) throw new IllegalStateException();
    }
  }
}
//// file: Numbers.java
class Numbers extends java.math.BigInteger {
  static java.math.BigInteger TWO;

  Numbers() {
    super("0");
  }
}
//// recompile: Numbers.java
class Numbers extends java.math.BigInteger {
  Numbers() {
    super("0");
  }
}
