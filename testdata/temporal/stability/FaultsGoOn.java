import org.sosy_lab.sv_benchmarks.Verifier;

// The budget of faults is never used up.
class FaultsGoOn {
  static boolean faulty;

  public static void main(String[] args) {
    int budget = Verifier.nondetInt();
    while (true) {
      if (budget > 0 && Verifier.nondetBoolean()) {
        faulty = true;
        budget = 1;
      }
      for (int i = 0; i < 3; i++) faulty = false;
    }
  }
}
