// A handler between an assert and a loop is another way into the loop.
// twin fails: TryBeforeLoop.count: postcondition
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class TryBeforeLoop {
  int level;
  @Verify void count(int divisor, int n) {
    Contract.precondition(level == 0);
    assert level >= 0;
    try {
      int share = 10 / divisor;
    } catch (ArithmeticException e) {
      level = 1; // twin: level = -1;
    }
    while (n > 0) n--;
    Contract.postcondition(level >= 0);
  }
}
