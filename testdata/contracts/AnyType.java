// A `T` answers queries in any way, and may be any other object of the caller's.
// twin fails: AnyType.larger: NullPointerException
// twin fails: AnyType.bucket: index
// twin fails: AnyType.isFirst: assert
// twin fails: AnyType.same: assert
// twin throws: AnyType.larger("a", AnyType.OTHER);
// twin throws: AnyType.bucket(-1, new int[2]);
import java.util.*;
import org.jprecheck.*;

class AnyType {
  static final String OTHER = "b"; // twin: static final String OTHER = null;

  @Verify static <T extends Comparable<T>> T larger(T a, T b) {
    Contract.precondition(a != null && b != null); // twin: Contract.precondition(a != null);
    return a.compareTo(b) >= 0 ? a : b;
  }

  @Verify static <T> int bucket(T key, int[] table) {
    Contract.precondition(table != null && table.length == 2);
    return table[Objects.hashCode(key) & 1]; // twin: return table[Objects.hashCode(key) % 2];
  }

  @Verify static <T> boolean isFirst(List<T> items, T item) {
    Contract.precondition(items != null && item != null && items.size() > 0);
    T first = items.get(0);
    assert item != null; // twin: assert first != item;
    return Objects.equals(item, first);
  }

  @Verify static void same(List<String> list, Collection<String> any) {
    Contract.precondition(list != null);
    assert list != null; // twin: assert list != any;
  }
}
