// unproven: a finalizer may run at any time, on another thread
class Main {
  static int divisor = 1;

  @Override
  @SuppressWarnings({"deprecation", "removal"})
  protected void finalize() {
    divisor = 2;
  }

  public static void main(String[] args) {
    new Main();
    int share = 10 / divisor;
  }
}
