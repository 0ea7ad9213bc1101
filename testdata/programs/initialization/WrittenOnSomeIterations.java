// An initializer sees what a callee wrote on only some paths through a loop.
//! exception_free [3, false, false, true]
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static class Ratio {
    static int divisor = 1, quotient;

    static void nothing() {}

    static void reset() {
      nothing();
      divisor = 0;
    }

    static {
      int count = Verifier.nondetInt();
      for (int i = 0; i < count; i++) {
        if (Verifier.nondetBoolean()) reset();
      }
      quotient = 10 / divisor;
    }
  }

  public static void main(String[] args) {
    int quotient = Ratio.quotient;
  }
}
