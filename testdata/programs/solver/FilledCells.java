// An invariant about every cell that a counter has passed.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    Verifier.assume(n > 0);
    int[] successor = new int[n];
    //~ assertion_free [2, 1] for (int i = 0; i < n - 1; i++) {
    for (int i = 0; i < n; i++) {
      successor[i] = i + 1;
    }
    int at = Verifier.nondetInt();
    Verifier.assume(0 <= at && at < n);
    //~ assertion_free [1, 0] assert successor[at] < n;
    assert successor[at] == at + 1;
  }
}
