import org.sosy_lab.sv_benchmarks.Verifier;

// The speed changes before the release.
class BrakeSlips {
  static boolean released;
  static int speed;

  public static void main(String[] args) {
    if (Verifier.nondetBoolean()) {
      speed = 5;
      released = true;
    }
  }
}
