// An inherited precondition binds callers that use an unmarked interface, and a marked one has none.
// twin fails: Caller.call: precondition of TwoParents.scale(int) fails when it is called
// twin fails: Open.scale: divisor may be zero
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class TwoParents {
  @Verify public int scale(int x) {
    Contract.precondition(x > 0);
    return x;
  }
}

interface Unmarked {
  int scale(int x);
}

class Heir extends TwoParents implements Unmarked {
  public int scale(int x) {
    Contract.postcondition(x > 0);
    return x;
  }
}

class Caller {
  @Verify static void call() {
    Unmarked heir = new Heir();
    heir.scale(1); // twin: heir.scale(-1);
  }
}

interface Marked {
  @Verify int scale(int x);
}

class Open extends TwoParents implements Marked {
  public int scale(int x) {
    return x == 0 ? 0 : 10 / x; // twin: return 10 / x;
  }
}
