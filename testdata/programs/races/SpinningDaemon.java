// One thread never ends, and the other spins until it has begun.
// unproven: a flag gives no order
class Main {
  static volatile int[] table;
  static volatile boolean isReady;

  public static void main(String[] args) {
    Thread daemon = new Thread(() -> {
      //~ exception_free [] isReady = true; table = new int[1];
      table = new int[1]; isReady = true;
      while (true) table[0]++;
    });
    daemon.setDaemon(true);
    daemon.start();
    while (!isReady) {}
    System.out.println(table[0]);
  }
}
