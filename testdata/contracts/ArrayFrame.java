// A call forgets the elements that the callee may write.
// twin fails: ArrayFrame.run: postcondition of ArrayFrame.run(int[], int[]) may fail
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class ArrayFrame {
  static void clear(int[] cells) {
    Contract.precondition(cells != null);
    for (int i = 0; i < cells.length; i++) cells[i] = 0;
  }
  static void run(int[] a, int[] b) {
    Contract.precondition(a != null && b != null && b.length > 0 && b[0] == 7);
    Contract.precondition(a != b); // twin:
    clear(a);
    Contract.postcondition(b[0] == 7);
  }
}
