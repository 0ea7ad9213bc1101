// A super call finds the override that the class in between gained after the caller was compiled.
class Main {
  public static void main(String[] args) {
    assert new Leaf().value() == 12;
  }
}

class Top {
  int value() { return 1; }
}

class Leaf extends Middle {
  int value() { return super.value() + 10; }
}
//// file: Middle.java
class Middle extends Top {}
//// recompile: Middle.java
class Middle extends Top {
  //~ assertion_free [] int other() { return 2; }
  int value() { return 2; }
}
