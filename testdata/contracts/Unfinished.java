// A final field is not constant before it is set, and a clone is another object.
// twin fails: Child.<init>: is set after `this` gets out
// twin fails: Unfinished.<init>: is set after `this` gets out
// twin fails: Early.<init>: before the constant LEAST is set
// twin fails: Printed.<init>: before the constant LEAST is set
// twin fails: Copied.<init>: which a clone does not have
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Unfinished {
  final int size;
  final Child child;
  @Verify Unfinished() {
    size = 0; child = new Child(this); // twin: child = new Child(this); size = 5;
  }
}

class Child {
  private final Unfinished parent;
  Child(Unfinished parent) {
    Contract.precondition(parent != null && parent.size == 0);
    this.parent = parent;
  }
  void classInvariant() {
    Contract.invariant(parent != null && parent.size == 0);
  }
}

class Early {
  static final int LEAST = Math.abs(3); // twin: static final Early FIRST = new Early();
  static final Early FIRST = new Early(); // twin: static final int LEAST = Math.abs(3);
  private final int value = LEAST;
  void classInvariant() {
    Contract.invariant(value == 3);
  }
}

class Copied implements Cloneable {
  private final Object self = this;
  void classInvariant() {
    Contract.invariant(self == this);
  }
  Object copy() throws CloneNotSupportedException {
    return new Copied(); // twin: return super.clone();
  }
}

class Printed {
  static final int LEAST = Math.abs(3); // twin: static final String TEXT = String.valueOf(new Maker());
  static final String TEXT = String.valueOf(new Maker()); // twin: static final int LEAST = Math.abs(3);
  private final int value = LEAST;
  void classInvariant() {
    Contract.invariant(value == 3);
  }
}

class Maker {
  Printed made;
  public String toString() {
    made = new Printed();
    return "";
  }
}
