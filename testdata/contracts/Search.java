// Binary search needs no written invariant.
// twin fails: Search.find: postcondition of Search.find(int[], int) fails
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Search {
  @Verify static int find(int[] sorted, int key) {
    Contract.precondition(sorted != null);
    int low = 0, high = sorted.length;
    while (low < high) {
      int middle = low + (high - low) / 2;
      if (sorted[middle] < key) low = middle + 1;
      else high = middle;
    }
    Contract.postcondition(0 <= low && low <= sorted.length); // twin: Contract.postcondition(0 <= low && low < sorted.length);
    return low;
  }
}
