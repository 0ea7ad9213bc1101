// The other class is not initialized by looking at it.
class LateClass {
  static boolean ready;

  static class Config {
    static int size;

    static {
      size = 4;
      size = 8;
    }
  }

  public static void main(String[] args) {
    ready = true;
    Config.size++;
  }
}
