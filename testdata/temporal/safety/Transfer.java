// The money is in one account, or counted as moving.
class Transfer {
  static int from = 100, to;
  static boolean moving;

  public static void main(String[] args) {
    for (int i = 0; i < 10; i++) {
      moving = true;
      from -= 10;
      to += 10;
      moving = false;
    }
  }
}
