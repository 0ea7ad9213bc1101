// A callback may not enter while the invariant is broken.
// twin fails: Reentry.step: class invariant of this fails at this call
// twin fails: Reentry.gap: relies on a class invariant
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class Reentry {
  private int low, high;
  void classInvariant() {
    Contract.invariant(low == high);
  }
  public int gap() {
    return high - low;
  }
  public void step() {
    low++;
    high++; // twin: Observer.tell(this); high++;
    Observer.tell(this);
  }
}
class Observer {
  static void tell(Reentry source) {
    source.gap();
  }
}
