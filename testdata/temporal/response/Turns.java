// Each side gets its turn again and again.
class Turns {
  static int turn;

  public static void main(String[] args) {
    while (true) {
      turn = 1 - turn;
    }
  }
}
