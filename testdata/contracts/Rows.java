// Two rows of a matrix may be one array.
// twin fails: Rows.mark: divisor
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Rows {
  @Verify static int mark(int[][] rows) {
    Contract.precondition(rows != null && rows.length > 1);
    int[] first = rows[0], second = rows[1];
    if (first == null || second == null || first.length == 0 || second.length == 0) return 0;
    int mark = 1;
    first[0] = mark;
    second[0] = 0;
    return 1 / mark; // twin: return 1 / first[0];
  }
}
