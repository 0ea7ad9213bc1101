// An override may not demand more.
// twin fails: Picky.accept: precondition of Picky.accept(int) fails
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Stronger {
  @Verify void accept(int x) {
    Contract.precondition(x > 0);
  }
}
class Picky extends Stronger {
  @Override void accept(int x) {
    Contract.precondition(x > -5); // twin: Contract.precondition(x > 5);
  }
}
