// The invariant holds when a checked exception leaves.
// twin fails: CheckedExit.step: fails when an exception leaves
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class CheckedExit {
  private int low, high;
  void classInvariant() {
    Contract.invariant(low == high);
  }
  public void step(boolean stops) throws Exception {
    low++;
    high++; // twin: if (!stops) high++;
    if (stops) throw new Exception();
  }
}
