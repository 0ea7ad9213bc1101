// A proof that rests on a failed contract does not count.
// twin fails: Dependency.magnitude: x = -2147483648
// twin fails: Dependency.use: relies on the contract of Dependency.magnitude(int)
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class Dependency {
  static int magnitude(int x) {
    int result = x == Integer.MIN_VALUE ? 0 : Math.abs(x); // twin: int result = Math.abs(x);
    Contract.postcondition(result >= 0);
    return result;
  }
  static int[] use(int x) {
    return new int[magnitude(x)];
  }
}
