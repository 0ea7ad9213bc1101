class Main {
  static final class Registry {
    static final Object LOCK = new Object();
    static String owner = "nobody";
  }

  public static void main(String[] args) {
    new Thread(() -> {
      synchronized (Registry.LOCK) {
        System.out.println(Registry.owner.length());
      }
    }).start();
    synchronized (Registry.LOCK) {
      Registry.owner = null;
      //~ exception_free [] System.out.println("left empty");
      Registry.owner = "main";
    }
  }
}
