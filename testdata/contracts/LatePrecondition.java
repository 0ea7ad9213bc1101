// A precondition comes before every side effect.
// twin fails: LatePrecondition.f: misplaced precondition
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class LatePrecondition {
  int count;
  @Verify void f(int x) {
    Contract.precondition(x > 0); // twin: count++; Contract.precondition(x > 0);
    count = x;
  }
}
