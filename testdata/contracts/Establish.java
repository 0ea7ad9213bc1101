// A constructor establishes the invariant, marked or not.
// twin fails: Establish.<init>: class invariant of this fails
// twin fails: Establish.share: relies on a class invariant
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Establish {
  private final int parts;
  Establish(int parts) {
    this.parts = parts > 0 ? parts : 1; // twin: this.parts = parts;
  }
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
  @Verify public int share(int total) {
    return total / parts;
  }
}
