import org.sosy_lab.sv_benchmarks.Verifier;

// The speed is zero up to and including the release.
class BrakeReleases {
  static boolean released;
  static int speed;

  public static void main(String[] args) {
    if (Verifier.nondetBoolean()) {
      released = true;
      speed = 5;
    }
  }
}
