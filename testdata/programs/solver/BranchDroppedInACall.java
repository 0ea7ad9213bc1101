// A branch that no run takes in one call is taken when the call is made again.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static void audit(int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) sum += i;
    assert sum != 3;
  }

  static int audited(int count) {
    if (Main.class.desiredAssertionStatus()) audit(count);
    return 5;
  }

  public static void main(String[] args) {
    // No run is confirmed past a hash code, so only the solver's answer counts.
    if (System.identityHashCode(args) == 7) return;
    int x = Verifier.nondetInt();
    if ((x == 1 || x == 5) && x == 3) audited(3);
    for (int i = 0; i < x && i < 9; i++) {}
    //~ assertion_free [12345] if (x == 12345) audited(3);
    if (x == 12345) audited(2);
  }
}
