// An override honours the overridden postcondition.
// twin fails: Narrow.clamp: fails in this override
// twin fails: Overriding.use: relies on
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Overriding {
  @Verify int clamp(int x) {
    Contract.precondition(x >= 0);
    int result = x;
    Contract.postcondition(result >= 0);
    return result;
  }
  @Verify static int[] use(Overriding any) {
    Contract.precondition(any != null);
    return new int[any.clamp(3)];
  }
}
class Narrow extends Overriding {
  @Override int clamp(int x) {
    return x / 2; // twin: return x - 2;
  }
}
