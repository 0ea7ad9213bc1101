// A container of any type.
// twin fails: Generic.push: fails on return
// twin fails: Generic.equals: relies on a class invariant
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class Generic<T> {
  private final Object[] items = new Object[8];
  private int size;
  void classInvariant() {
    Contract.invariant(items != null && items.length == 8 && 0 <= size && size <= 8);
  }
  public void push(T item) {
    Contract.precondition(size < 8);
    items[size] = item;
    size++; // twin: size += 2;
  }
  @Override public boolean equals(Object other) {
    return other instanceof Generic && ((Generic<?>) other).size == size;
  }
}
