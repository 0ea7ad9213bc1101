// The sum is wrong only between two writes.
class TransferGap {
  static int from = 100, to;
  static boolean moving;

  public static void main(String[] args) {
    for (int i = 0; i < 10; i++) {
      from -= 10;
      moving = true;
      to += 10;
      moving = false;
    }
  }
}
