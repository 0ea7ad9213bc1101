// An error that strikes after an initializer has ended leaves the class usable.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int runs;

  static class Counted {
    static {
      runs++;
    }

    static void touch() {}
  }

  public static void main(String[] args) {
    int size = Verifier.nondetInt();
    Verifier.assume(size >= 0);
    try {
      Counted.touch();
      long[] cells = new long[size];
    } catch (OutOfMemoryError e) {
      int before = runs;
      Counted.touch();
      //~ assertion_free [2147483647] assert before == 0;
      assert before <= 1;
    }
  }
}
