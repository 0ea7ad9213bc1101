// An assumption may contradict a precondition.
// twin fails: Assumption.share: contradictory
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Assumption {
  @Verify static int share(int parts) {
    Contract.precondition(parts >= 0);
    Contract.assume(parts != 0); // twin: Contract.assume(parts < 0);
    return 100 / parts;
  }
}
