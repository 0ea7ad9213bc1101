class Main {
  static final Object LOCK = new Object(), OTHER = new Object();
  static String name = "first";

  static void rename() {
    //~ exception_free [] synchronized (OTHER) {
    //~ exception_free [] synchronized (new Object()) {
    synchronized (LOCK) {
      name = null;
      //~ exception_free [] } synchronized (LOCK) { name = "second";
      name = "second";
    }
  }

  public static void main(String[] args) {
    new Thread(Main::rename).start();
    //~ exception_free [] {
    synchronized (LOCK) {
      System.out.println(name.length());
    }
  }
}
