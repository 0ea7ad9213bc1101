class Main {
  public static void main(String[] args) {
    byte small = -3;
    char letter = 'x';
    long large = 1L << 40;
    boolean flag = true;
    String text = "\u0001" + small + letter + large + "\u0002" + flag;
    //~ assertion_free [] assert text.equals("\u0001-31201099511627776\u0002true");
    assert text.equals("\u0001-3x1099511627776\u0002true");
  }
}
