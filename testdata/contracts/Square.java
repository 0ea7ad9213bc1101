// A nonlinear postcondition.
// twin fails: Square.next: postcondition of Square.next(int) fails
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Square {
  @Verify static int next(int x) {
    Contract.precondition(x >= 0 && x < 10000);
    int result = x * x + 2 * x + 1; // twin: int result = x * x + x + 1;
    Contract.postcondition(result == (x + 1) * (x + 1));
    return result;
  }
}
