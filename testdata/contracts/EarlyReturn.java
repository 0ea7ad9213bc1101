// No return may bypass a postcondition.
// twin fails: EarlyReturn.f: a return bypasses it
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class EarlyReturn {
  @Verify static int f(int x) {
    int result = x;
    if (x < 0) result = 0; // twin: if (x < 0) return x;
    Contract.postcondition(result >= 0);
    return result;
  }
}
