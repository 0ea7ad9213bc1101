import org.sosy_lab.sv_benchmarks.Verifier;

// Three phases follow in order, and the last one stays.
class Phases {
  static int phase;

  public static void main(String[] args) {
    for (int i = Verifier.nondetInt(); i > 0; i--) phase = 0;
    phase = 1;
    phase = 2;
  }
}
