// The beat comes every fourth tick.
class Heartbeat {
  static int phase;

  public static void main(String[] args) {
    while (true) {
      phase = (phase + 1) % 4;
    }
  }
}
