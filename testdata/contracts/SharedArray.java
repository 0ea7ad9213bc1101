// Two fields may hold one array.
// twin fails: SharedArray.mark: this.right = this.left
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class SharedArray {
  int[] left, right;
  @Verify void mark() {
    Contract.precondition(left != null && right != null && left.length > 0 && right.length > 0);
    Contract.precondition(left != right); // twin:
    left[0] = 1;
    right[0] = 2;
    Contract.postcondition(left[0] == 1);
  }
}
