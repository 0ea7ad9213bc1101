// The counter passes the top in a run that never repeats soon.
class Overshoots {
  static int count;
  static long clock;

  public static void main(String[] args) {
    while (true) {
      clock++;
      if (count <= 100) count++;
    }
  }
}
