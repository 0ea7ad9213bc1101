class Main {
  static int count;

  static int next(Object outer, Object inner) {
    synchronized (outer) {
      for (int i = 0; i < 3; i++) {
        synchronized (inner) {
          if (count++ > 1) return count;
        }
      }
    }
    return 0;
  }

  public static void main(String[] args) {
    //~ exception_free [] Object inner = null;
    Object inner = new Object();
    next(Main.class, inner);
  }
}
