// Recursion over few values is computed for each, and results are remembered only without effects.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int base = 1;

  static int stairs(int n) {
    return n < 2 ? 1 : stairs(n - 1) + stairs(n - 2);
  }

  static int scaled(int n) {
    return n == 0 ? base : 2 * scaled(n - 1);
  }

  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    Verifier.assume(n <= 40);
    //~ assertion_free [23] assert stairs(n) != 46368;
    assert stairs(n) != 46369;
    int before = scaled(3);
    base = n;
    //~ assertion_free [2] assert scaled(3) == before;
    assert scaled(3) == before * n;
  }
}
