// The index reaches the size.
class RingOverrun {
  static final int SIZE = 8;
  static int index;

  public static void main(String[] args) {
    while (true) {
      index = index == SIZE ? 0 : index + 1;
    }
  }
}
