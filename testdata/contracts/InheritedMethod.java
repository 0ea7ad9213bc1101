// An inherited method keeps the subclass's invariant.
// twin fails: InheritedMethod.reset: class invariant of this fails
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class InheritedMethod {
  protected int level = 1;
  public void reset() {
    level = 1; // twin: level = 0;
  }
}
class Positive extends InheritedMethod {
  Positive() {
    level = 2;
  }
  void classInvariant() {
    Contract.invariant(level > 0);
  }
}
