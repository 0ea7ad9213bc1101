// The core leaves out the clause that does not matter.
// twin fails: Contradiction.f: contradictory: Contradiction.java:8, Contradiction.java:10
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Contradiction {
  @Verify static void f(int x, int y) {
    Contract.precondition(x > 10);
    Contract.precondition(y > 0);
    Contract.precondition(x < 50); // twin: Contract.precondition(x < 5);
  }
}
