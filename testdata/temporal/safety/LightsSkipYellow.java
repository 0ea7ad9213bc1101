import org.sosy_lab.sv_benchmarks.Verifier;

// A button turns green into red.
class LightsSkipYellow {
  static Light light = Light.RED;

  enum Light { RED, YELLOW, GREEN }

  public static void main(String[] args) {
    while (true) {
      boolean button = Verifier.nondetBoolean();
      if (light == Light.RED) light = Light.GREEN;
      else if (light == Light.YELLOW) light = Light.RED;
      else if (button) light = Light.RED;
    }
  }
}
