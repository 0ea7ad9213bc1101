// A summary relates the result of a recursive method to its arguments.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int calls;

  static int subtract(int from, int amount) {
    calls++;
    //~ assertion_free [0, 900] if (amount == 0 || calls == 900) return from;
    if (amount == 0) return from;
    return subtract(from - 1, amount - 1);
  }

  public static void main(String[] args) {
    int from = Verifier.nondetInt();
    int amount = Verifier.nondetInt();
    Verifier.assume(amount >= 0 && amount < 1000000);
    assert subtract(from, amount) == from - amount;
    //~ assertion_free [0, 0] assert calls == amount;
    assert calls == amount + 1;
  }
}
