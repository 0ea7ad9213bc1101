// Lock and unlock alternate through a loop.
// twin fails: Locking.work: the precondition of Locking.lock() may fail at this call
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class Locking {
  private boolean held;
  void lock() {
    Contract.precondition(!held);
    held = true;
    Contract.postcondition(held);
  }
  void unlock() {
    Contract.precondition(held);
    held = false;
    Contract.postcondition(!held);
  }
  void work(int rounds) {
    Contract.precondition(!held);
    for (int i = 0; i < rounds; i++) {
      lock();
      unlock(); // twin: if (i != 2) unlock();
    }
    Contract.postcondition(!held);
  }
}
