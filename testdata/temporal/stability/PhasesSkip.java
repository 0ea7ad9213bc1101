import org.sosy_lab.sv_benchmarks.Verifier;

// The middle phase is left for a fourth.
class PhasesSkip {
  static int phase;

  public static void main(String[] args) {
    for (int i = Verifier.nondetInt(); i > 0; i--) phase = 0;
    phase = 1;
    if (Verifier.nondetBoolean()) phase = 3;
    phase = 2;
  }
}
