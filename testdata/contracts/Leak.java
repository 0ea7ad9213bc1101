// An array that the invariant reads may not get out.
// twin fails: Leak.<init>: shares the object
// twin fails: Leak.view: shares the object
// twin fails: Leak.share: shares the object
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class Leak {
  private final int[] parts = {1};
  void classInvariant() {
    Contract.invariant(parts != null && parts.length == 1 && parts[0] > 0);
  }
  public int[] view() {
    return parts.clone(); // twin: return parts;
  }
  public int share(int total) {
    return total / parts[0];
  }
}
