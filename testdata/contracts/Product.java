// A product by repeated addition, with a nonlinear loop invariant.
// twin fails: Product.times: postcondition of Product.times(int, int) fails
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Product {
  @Verify static int times(int a, int b) {
    Contract.precondition(a >= 0 && a <= 1000 && b >= 0 && b <= 1000);
    int sum = 0;
    int i = 0;
    assert i <= a && sum == i * b;
    while (i < a) { // twin: while (i <= a) {
      sum += b;
      i++;
    }
    Contract.postcondition(sum == a * b);
    return sum;
  }
}
