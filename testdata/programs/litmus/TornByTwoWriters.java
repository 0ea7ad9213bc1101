// unproven: racing writes may leave one half of each, also after the joins (JLS 17.7)
class Main {
  static long divisor = 1;

  public static void main(String[] args) throws InterruptedException {
    Thread high = new Thread(() -> divisor = 1L << 32);
    high.start();
    divisor = 1;
    high.join();
    System.out.println(10 / divisor);
  }
}
