// Code that the caller supplies may do anything.
// twin fails: Callback.keep: postcondition
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Callback {
  Runnable action;
  @Verify void keep(Runnable given) {
    Contract.precondition(given != null);
    action = given; // twin: action = given; given.run();
    Contract.postcondition(action == given);
  }
}
