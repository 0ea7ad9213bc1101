// A fault after more iterations than any bound must not be proven away.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    Verifier.assume(n >= 0);
    int doubled = 0;
    for (int i = 0; i < n; i++) {
      //~ assertion_free [30001] doubled += i == 30000 ? 3 : 2;
      doubled += 2;
    }
    assert doubled == 2 * n;
  }
}
