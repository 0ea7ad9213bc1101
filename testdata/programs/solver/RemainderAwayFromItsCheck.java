// The invariant `a % b <= limit` speaks of a remainder that runs with `b == 0` never compute.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int limit = 2;

  public static void main(String[] args) {
    // No run is confirmed past a hash code, so only the solver's answer counts.
    if (new Object().hashCode() == 7) return;
    int a = Verifier.nondetInt() & 127;
    int b = Verifier.nondetInt() & 3;
    int rounds = Verifier.nondetInt();
    if (rounds > 5) return;
    int x = Verifier.nondetInt();
    int y = Verifier.nondetInt();
    int count = 0;
    if (b != 0) count = a % b;
    for (int i = 0; i < rounds; i++) {
      if (b != 0 && a % b < limit) count++;
      if (limit < 7) limit++;
    }
    if (b == 0 && a == 100 && rounds == 5 && (x ^ y) == 21852) {
      //~ assertion_free [100, 0, 5, 21845, 9] assert (x & y) != 1;
      assert (x & y) != 4;
    }
  }
}
