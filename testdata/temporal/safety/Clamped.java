import org.sosy_lab.sv_benchmarks.Verifier;

// The value is clamped before it is stored.
class Clamped {
  static int level;

  public static void main(String[] args) {
    int wanted = Verifier.nondetInt();
    level = Math.max(0, Math.min(9, wanted));
  }
}
