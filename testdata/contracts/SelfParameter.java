// A parameter may be the receiver.
// twin fails: SelfParameter.drain: other = this
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class SelfParameter {
  int level;
  @Verify void drain(SelfParameter other) {
    Contract.precondition(other != null && other != this); // twin: Contract.precondition(other != null);
    level = 1;
    other.level = 0;
    Contract.postcondition(level == 1);
  }
}
