// Code that exits or throws among the clauses would hide states from the proof.
// twin fails: Lenient.divide: may throw or exit, unlike an override
// twin fails: Exiting.<init>: may exit, or throw
// twin fails: Exiting.set: may exit, or throw
// twin fails: Asserting.divide: divisor may be zero
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Stopping {
  static void check(int x) throws Exception {
    if (x == 0) return; // twin: if (x == 0) throw new Exception();
  }
  @Verify int divide(int x, int y) throws Exception {
    check(x);
    Contract.precondition(y > 0);
    return 1;
  }
}

class Lenient extends Stopping {
  int divide(int x, int y) {
    return x / y; // twin: return y / x;
  }
}

class Exiting {
  private int parts = 1;
  void classInvariant() {
    Contract.invariant(parts != 0); // twin: if (parts == 0) System.exit(1);
  }
  void set() {
    parts = 2; // twin: parts = 0;
  }
}

class Asserting {
  static boolean check(int x) {
    if (x == 0) throw new StackOverflowError();
    return true;
  }
  @Verify static int divide(int x) {
    check(x); // twin: assert check(x);
    return 10 / x;
  }
}

class Locked {
  private int parts = 1;
  void classInvariant() {
    Contract.invariant(parts() != 0);
  }
  int parts() {
    synchronized (this) {
      return parts;
    }
  }
}
