// A reference that a loop changes may point to what an earlier iteration made.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  interface Step {
    int apply(int x);
  }

  static class Twice implements Step {
    public int apply(int x) {
      return x + x;
    }
  }

  static class Shifted implements Step {
    public int apply(int x) {
      //~ assertion_free [52, 1] return x << 2;
      return x << 1;
    }
  }

  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    int x = Verifier.nondetInt();
    Step step = new Twice();
    for (int i = 0; i < n; i++) {
      assert step.apply(x) == 2 * x;
      if (i == 50) step = new Shifted();
    }
  }
}
