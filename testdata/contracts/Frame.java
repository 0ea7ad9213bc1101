// A call forgets what the callee may write, and nothing else.
// twin fails: Frame.run: this.kept after Frame.bump()
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class Frame {
  int changed, kept;
  void bump() {
    changed++; // twin: kept = changed;
  }
  void run() {
    Contract.precondition(kept == 5);
    bump();
    Contract.postcondition(kept == 5);
  }
}
