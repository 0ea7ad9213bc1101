// Writes of the static initializer come before the first state.
class StartsInitialized {
  static int x;

  static {
    x = -1;
    x = 2;
  }

  public static void main(String[] args) {
    x = 3;
  }
}
