// A superclass's method wins over a default, even if that class does not implement the interface.
class Main {
  interface Sized {
    default int size() { return -1; }
  }

  static class Base {
    //~ exception_free [] private int size() { return 3; }
    public int size() { return 3; }
  }

  static class Leaf extends Base implements Sized {}

  public static void main(String[] args) {
    Sized sized = new Leaf();
    int[] cells = new int[sized.size()];
    assert cells.length == 3;
  }
}
