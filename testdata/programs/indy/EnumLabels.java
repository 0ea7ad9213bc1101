// release: 21
class Main {
  sealed interface Signal permits Light {}

  enum Light implements Signal {
    RED,
    GREEN {}
  }

  static int bySignal(Signal signal) {
    return switch (signal) {
      case Light.RED -> 0;
      case Light.GREEN -> 1;
    };
  }

  static int byLight(Light light) {
    return switch (light) {
      case RED -> 0;
      case Light other -> 1;
    };
  }

  public static void main(String[] args) {
    assert bySignal(Light.RED) == 0 && byLight(Light.RED) == 0;
    //~ assertion_free [] Light light = Light.RED;
    Light light = Light.GREEN;
    assert bySignal(light) + byLight(light) == 2;
  }
}
