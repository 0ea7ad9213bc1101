// A result may be the object whose invariant is broken.
// twin fails: ResultInvariant.share: class invariant of the result fails at this call
// twin fails: ResultInvariant.create: may break
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class ResultInvariant {
  static ResultInvariant current;
  private int parts = 1;
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
  @Verify static ResultInvariant current() {
    return current;
  }
  @Verify static ResultInvariant create() {
    return new ResultInvariant();
  }
  int share() {
    parts = 0;
    ResultInvariant other = create(); // twin: ResultInvariant other = current();
    int share = other == null ? 0 : 10 / other.parts;
    parts = 1;
    return share;
  }
}
