// `old` comes before an assignment to a parameter.
// twin fails: LateOld.f: misplaced call of old
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class LateOld {
  @Verify static int f(int x) {
    int before = Contract.old(x); // twin: x = 0; int before = Contract.old(x);
    x = x - 1;
    Contract.postcondition(x + 1 == before);
    return x;
  }
}
