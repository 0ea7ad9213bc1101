class Main {
  record Empty() {}

  record Point(int x, Object tag) {}

  static class Broken {
    @Override
    public String toString() {
      throw new IllegalStateException();
    }
  }

  public static void main(String[] args) {
    //~ exception_free [] Object tag = new Broken();
    Object tag = new Empty();
    assert new Point(1, tag).toString().equals("Point[x=1, tag=Empty[]]");
  }
}
