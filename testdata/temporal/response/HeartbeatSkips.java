// The phase can step over zero for ever.
class HeartbeatSkips {
  static int phase;

  public static void main(String[] args) {
    while (true) {
      phase = (phase + 2) % 4 | 1;
    }
  }
}
