// Mutual recursion must meet the preconditions.
// twin fails: Parity.odd: precondition of Parity.even(int) fails at this call
// twin fails: Parity.even: relies on
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class Parity {
  static boolean even(int n) {
    Contract.precondition(n >= 0);
    return n == 0 || odd(n - 1);
  }
  static boolean odd(int n) {
    Contract.precondition(n >= 0);
    return n != 0 && even(n - 1); // twin: return even(n - 1);
  }
}
