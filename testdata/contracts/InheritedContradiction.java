// A precondition may contradict an inherited invariant.
// twin fails: InheritedContradiction.f: contradictory: InheritedContradiction.java:9, InheritedContradiction.java:15
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Natural {
  protected int n;
  void classInvariant() {
    Contract.invariant(n >= 0);
  }
}

class InheritedContradiction extends Natural {
  @Verify void f() {
    Contract.precondition(n < 1); // twin: Contract.precondition(n < 0);
  }
}
