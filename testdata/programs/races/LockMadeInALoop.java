class Main {
  static String name = "first";

  public static void main(String[] args) {
    Object shared = new Object();
    for (int i = 0; i < 2; i++) {
      //~ exception_free [] Object lock = new Object();
      Object lock = shared;
      new Thread(() -> {
        synchronized (lock) {
          name = null;
          name = "next";
          System.out.println(name.length());
        }
      }).start();
    }
  }
}
