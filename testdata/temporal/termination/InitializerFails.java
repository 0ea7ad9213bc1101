import org.sosy_lab.sv_benchmarks.Verifier;

// A static initializer throws, which ends the run.
class InitializerFails {
  static boolean done;
  static int parts = 1;

  static class Shares {
    static int each = 100 / parts;
  }

  public static void main(String[] args) {
    parts = Verifier.nondetInt() & 3;
    done = Shares.each > 0;
  }
}
