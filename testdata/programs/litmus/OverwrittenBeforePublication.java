// unproven: a reader without a lock may see any earlier write (JLS 17.4.5)
class Main {
  static final class Holder {
    int offset;
  }

  static Holder holder;

  public static void main(String[] args) {
    new Thread(() -> {
      Holder made = new Holder();
      made.offset = -1;
      made.offset = 1;
      holder = made;
    }).start();
    Holder seen = holder;
    if (seen != null) assert seen.offset >= 0;
  }
}
