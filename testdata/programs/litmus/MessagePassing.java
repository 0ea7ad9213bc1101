// unproven: the flag may be seen before the data (JLS 17.4.5)
class Main {
  static int data;
  static boolean isReady;

  public static void main(String[] args) {
    new Thread(() -> {
      data = 1;
      isReady = true;
    }).start();
    if (isReady) System.out.println(1 / data);
  }
}
