class Main {
  static int divisor = 1;

  static void reset(int depth) {
    if (depth > 0) reset(depth - 1);
    //~ exception_free [] divisor = 0;
    divisor = 2;
  }

  static {
    reset(2);
    System.out.println(1 / divisor);
  }

  public static void main(String[] args) {}
}
