import org.sosy_lab.sv_benchmarks.Verifier;

// The flag is set before the exit.
class ExitsLast {
  static boolean saved;

  public static void main(String[] args) {
    saved = true;
    if (Verifier.nondetInt() == 3) System.exit(1);
  }
}
