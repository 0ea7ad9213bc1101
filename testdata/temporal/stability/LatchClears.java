import org.sosy_lab.sv_benchmarks.Verifier;

// A reset clears it.
class LatchClears {
  static boolean tripped;

  public static void main(String[] args) {
    while (true) {
      int reading = Verifier.nondetInt();
      tripped = reading > 50;
    }
  }
}
