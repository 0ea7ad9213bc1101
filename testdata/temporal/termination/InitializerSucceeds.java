import org.sosy_lab.sv_benchmarks.Verifier;

// The other class initializes.
class InitializerSucceeds {
  static boolean done;
  static int parts = 1;

  static class Shares {
    static int each = 100 / parts;
  }

  public static void main(String[] args) {
    parts = 1 + (Verifier.nondetInt() & 3);
    done = Shares.each > 0;
  }
}
