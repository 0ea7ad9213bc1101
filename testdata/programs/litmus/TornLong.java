// unproven: a long may be written in two halves (JLS 17.7)
class Main {
  static long bits = 1L << 32;

  public static void main(String[] args) {
    new Thread(() -> bits = 1).start();
    System.out.println(100 / bits);
  }
}
