class Main {
  static volatile String message = "hello";

  public static void main(String[] args) {
    new Thread(() -> message = null).start();
    String copy = message;
    //~ exception_free [] if (message != null) System.out.println(message.length());
    if (copy != null) System.out.println(copy.length());
  }
}
