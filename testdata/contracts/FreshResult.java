// A new object must meet its invariant, also from a method that is not marked.
// twin fails: FreshResult.small: class invariant of the result may fail
// twin fails: FreshResult.share: relies on a class invariant
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class FreshResult {
  private int size = 5;
  void classInvariant() {
    Contract.invariant(size > 0);
  }
  @Verify public int share(int total) {
    return total / size;
  }
  static FreshResult small() {
    FreshResult made = new FreshResult();
    made.size = 1; // twin: made.size = 0;
    return made;
  }
}
