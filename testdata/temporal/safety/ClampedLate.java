import org.sosy_lab.sv_benchmarks.Verifier;

// The value is stored first, and clamped by the next write.
class ClampedLate {
  static int level;

  public static void main(String[] args) {
    int wanted = Verifier.nondetInt();
    level = wanted;
    level = Math.max(0, Math.min(9, level));
  }
}
