// No write may follow a postcondition.
// twin fails: LateWrite.field: after every write
// twin fails: LateWrite.local: after every write
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class LateWrite {
  int count;
  void field() {
    count = 1;
    Contract.postcondition(count == 1); // twin: Contract.postcondition(count == 1); count = 0;
  }
  int local() {
    int result = 1;
    Contract.postcondition(result == 1); // twin: Contract.postcondition(result == 1); result = 0;
    return result;
  }
}
