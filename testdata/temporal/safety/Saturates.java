// The counter stops below the top, while the clock runs on.
class Saturates {
  static int count;
  static long clock;

  public static void main(String[] args) {
    while (true) {
      clock++;
      if (count < 100) count++;
    }
  }
}
