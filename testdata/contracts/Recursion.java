// A recursive call relies on the method's own contract.
// twin fails: Recursion.twice: postcondition of Recursion.twice(int) may fail
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Recursion {
  @Verify static int twice(int n) {
    Contract.precondition(n >= 0 && n <= 1000000);
    int result = n == 0 ? 0 : twice(n - 1) + 2; // twin: int result = n == 0 ? 0 : twice(n - 1) + 1;
    Contract.postcondition(result == 2 * n);
    return result;
  }
}
