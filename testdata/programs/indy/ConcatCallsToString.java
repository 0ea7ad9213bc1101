class Main {
  static int divisor = 1;

  @Override
  public String toString() {
    return "main" + 6 / divisor;
  }

  public static void main(String[] args) {
    //~ exception_free [] divisor = 0;
    divisor = 2;
    String text = "<" + new Main() + ">";
    assert text.length() == 7;
  }
}
