// The owner answers for what a callee does to a part that it lends.
// twin fails: LentPart.update: class invariant of this may fail on return
// twin fails: Borrower.set: relies on a class invariant
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class LentPart {
  private final int[] cells = {1};
  void classInvariant() {
    Contract.invariant(cells != null && cells.length == 1 && cells[0] > 0);
  }
  void update() {
    Borrower.set(cells, 2, this); // twin: Borrower.set(cells, 0, this);
  }
}

class Borrower {
  @Verify static void set(int[] cells, int value, LentPart owner) {
    Contract.precondition(cells != null && cells.length > 0);
    cells[0] = value;
    Contract.postcondition(cells[0] == value);
  }
}
