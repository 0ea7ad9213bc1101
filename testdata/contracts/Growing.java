// A copy of a field's array has the class of the original.
// twin fails: Growing.push: may be an array of any subtype
import java.util.Arrays;
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Growing<T> {
  private Object[] items = new Object[8];
  @Verify void push(T item, int at) {
    Contract.precondition(items != null && 0 <= at && at < 1000);
    if (at >= items.length) items = Arrays.copyOf(items, at + 1);
    items[at] = item;
  }
  void adopt(Object[] other) {
    items = Arrays.copyOf(items, other.length); // twin: items = Arrays.copyOf(other, other.length);
  }
}
