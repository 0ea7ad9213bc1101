import org.sosy_lab.sv_benchmarks.Verifier;

// The owner leaves before the flag is lowered.
class OwnerLeavesEarly {
  static boolean busy;
  static Object owner;

  public static void main(String[] args) {
    while (Verifier.nondetBoolean()) {
      owner = new Object();
      busy = true;
      owner = null;
      busy = false;
    }
  }
}
