// The index wraps before it is stored.
class Ring {
  static final int SIZE = 8;
  static int index;

  public static void main(String[] args) {
    while (true) {
      index = index + 1 == SIZE ? 0 : index + 1;
    }
  }
}
