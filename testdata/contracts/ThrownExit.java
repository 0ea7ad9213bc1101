// The invariant holds when a plain Throwable leaves, or a constructor that has stored its object.
// twin fails: ThrownExit.set: fails when an exception leaves
// twin fails: Registered.<init>: fails when an exception leaves
import org.jprecheck.Contract;

class ThrownExit {
  private int level;
  void classInvariant() {
    Contract.invariant(level >= 0);
  }
  void set(int value) throws Throwable {
    if (value >= 0) level = value; // twin: level = value;
    if (value < 0) throw new Throwable();
  }
}

class Registered {
  static Registered last;
  private final int parts;
  Registered(int parts) throws Exception {
    last = null; // twin: last = this;
    if (parts <= 0) throw new Exception();
    this.parts = parts;
  }
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
}
