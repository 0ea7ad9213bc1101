// A write to the array of a new object counts, inside and outside its class.
// twin fails: FreshPart.of: class invariant of the result
// twin fails: FreshPart.first: relies on a class invariant
// twin fails: Built.<init>: can be broken from outside
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class FreshPart {
  private final int[] cells = new int[1];
  void classInvariant() {
    Contract.invariant(cells != null && cells.length == 1 && cells[0] >= 0);
  }
  static FreshPart of(int value) {
    FreshPart made = new FreshPart();
    made.cells[0] = value & 7; // twin: made.cells[0] = value;
    return made;
  }
  @Verify void first() {
    assert cells[0] >= 0;
  }
}

class Built {
  private final int[] cells = new int[1];
  void classInvariant() {
    Contract.invariant(cells != null && cells.length == 1 && cells[0] >= 0);
  }
  static class Builder {
    Built build(int value) {
      Built made = new Built();
      value += made.cells.length; // twin: made.cells[0] = value;
      return made;
    }
  }
}
