import org.sosy_lab.sv_benchmarks.Verifier;

// Once set, it stays set.
class Latch {
  static boolean tripped;

  public static void main(String[] args) {
    while (true) {
      int reading = Verifier.nondetInt();
      tripped |= reading > 50;
    }
  }
}
