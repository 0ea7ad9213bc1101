class Main {
  static final Object LOCK = new Object();
  static String parcel;

  public static void main(String[] args) throws Exception {
    new Thread(() -> {
      synchronized (LOCK) {
        parcel = "here";
        LOCK.notifyAll();
      }
    }).start();
    synchronized (LOCK) {
      while (parcel == null) LOCK.wait();
      //~ exception_free [] Main.class.notify();
      //~ exception_free [] LOCK.wait(-1);
      System.out.println(parcel.length());
    }
  }
}
