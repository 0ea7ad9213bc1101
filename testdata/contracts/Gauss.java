// A loop invariant with a product.
// twin fails: Gauss.sum: postcondition of Gauss.sum(int) fails
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Gauss {
  @Verify static int sum(int n) {
    Contract.precondition(n >= 0 && n <= 1000);
    int sum = 0, i = 0;
    assert 2 * sum == i * (i + 1) && 0 <= i && i <= n;
    while (i < n) {
      sum += ++i; // twin: sum += i++;
    }
    Contract.postcondition(2 * sum == n * (n + 1));
    return sum;
  }
}
