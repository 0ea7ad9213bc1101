// A callee may return a new object.
// twin fails: Factory.first: index
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class Factory {
  static int[] make(int n) {
    Contract.precondition(n >= 0);
    int[] result = new int[n];
    Contract.postcondition(result != null && result.length == n);
    return result;
  }
  static int first() {
    return make(1)[0]; // twin: return make(0)[0];
  }
}
