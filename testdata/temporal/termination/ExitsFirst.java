import org.sosy_lab.sv_benchmarks.Verifier;

// An exit ends the run before the flag is set.
class ExitsFirst {
  static boolean saved;

  public static void main(String[] args) {
    if (Verifier.nondetInt() == 3) System.exit(1);
    saved = true;
  }
}
