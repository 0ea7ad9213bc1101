// The writes of a later initializer are steps.
class LateClassWrites {
  static boolean ready;

  static class Config {
    static int size;

    static {
      size = -4;
      size = 8;
    }
  }

  public static void main(String[] args) {
    ready = true;
    Config.size++;
  }
}
