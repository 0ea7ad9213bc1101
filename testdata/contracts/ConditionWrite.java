// A postcondition may bind a pattern, but not write.
// twin fails: ConditionWrite.set: misplaced postcondition
// twin fails: ConditionWrite.widen: misplaced postcondition
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class ConditionWrite {
  int level;
  long total;
  @Verify void set() {
    level = 1;
    Contract.postcondition(level == 1); // twin: Contract.postcondition(level++ == 1);
  }
  @Verify void widen() {
    total = 1L << level;
    Contract.postcondition(total != 0 && total == total); // twin: Contract.postcondition(total != 0 && (total = 2) > 0);
  }
  @Verify static Object create() {
    ConditionWrite made = new ConditionWrite();
    made.level = 1;
    Object result = made;
    Contract.postcondition(result instanceof ConditionWrite it && it.level == 1);
    return result;
  }
  @Verify static int use() {
    return 10 / ((ConditionWrite) create()).level;
  }
}
