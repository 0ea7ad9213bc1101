import org.sosy_lab.sv_benchmarks.Verifier;

// Faults come at any time, but only so many.
class FewFaults {
  static boolean faulty;

  public static void main(String[] args) {
    int budget = Verifier.nondetInt();
    while (true) {
      if (budget > 0 && Verifier.nondetBoolean()) {
        faulty = true;
        budget--;
      }
      for (int i = 0; i < 3; i++) faulty = false;
    }
  }
}
