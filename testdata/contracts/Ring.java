// A ring buffer with a class invariant.
// twin fails: Ring.take: the class invariant of this fails on return
// twin fails: Ring.isFull: relies on a class invariant
// twin fails: Ring.put: relies on a class invariant
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class Ring {
  private final int[] cells;
  private int head = 0;
  private int size;
  Ring(int capacity) {
    Contract.precondition(capacity > 0 && capacity <= 1000000);
    cells = new int[capacity];
  }
  private void classInvariant() {
    Contract.invariant(cells != null && cells.length > 0 && cells.length <= 1000000);
    Contract.invariant(0 <= head && head < cells.length);
    Contract.invariant(0 <= size && size <= cells.length);
  }
  public boolean isFull() {
    return size == cells.length;
  }
  public void put(int value) {
    Contract.precondition(!isFull());
    int before = Contract.old(size);
    cells[(head + size) % cells.length] = value;
    size++;
    Contract.postcondition(size == before + 1);
  }
  public int take() {
    Contract.precondition(size > 0);
    int value = cells[head];
    head = (head + 1) % cells.length; // twin: head = head + 1;
    size--;
    return value;
  }
}
