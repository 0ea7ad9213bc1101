// An assert that the loop does not keep is not used.
// twin fails: NotInductive.count: postcondition of NotInductive.count(int) fails
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class NotInductive {
  @Verify static int count(int n) {
    Contract.precondition(n >= 0);
    int i = 0;
    assert i == 0;
    while (i < n) i++;
    Contract.postcondition(i == n); // twin: Contract.postcondition(i == 0);
    return i;
  }
}
