// A precondition may contradict the invariant of a field's class.
// twin fails: FieldContradiction.f: contradictory
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Gauge {
  int n;
  void classInvariant() {
    Contract.invariant(n >= 0);
  }
}
class FieldContradiction {
  Gauge gauge;
  @Verify void f() {
    Contract.precondition(gauge != null && gauge.n < 1); // twin: Contract.precondition(gauge != null && gauge.n < 0);
  }
}
