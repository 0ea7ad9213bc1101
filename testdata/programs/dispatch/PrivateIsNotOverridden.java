// Nestmates call private methods with invokevirtual, and no subclass overrides those.
class Main {
  static class Base {
    //~ assertion_free [] int mark() { return 1; }
    private int mark() { return 1; }
  }

  static class Leaf extends Base {
    public int mark() { return 2; }
  }

  public static void main(String[] args) {
    Base base = new Leaf();
    assert base.mark() == 1;
  }
}
