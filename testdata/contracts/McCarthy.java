// Nested recursion.
// twin fails: McCarthy.f: may fail
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class McCarthy {
  @Verify static int f(int n) {
    int result = n > 100 ? n - 10 : f(f(n + 11)); // twin: int result = n > 100 ? n - 10 : f(f(n + 12));
    Contract.postcondition(n > 100 ? result == n - 10 : result == 91);
    return result;
  }
}
