// Nothing establishes the invariant of an enum.
// twin fails: EnumInvariant.check: not established
import org.jprecheck.Contract;
import org.jprecheck.Verify;

enum EnumInvariant {
  FIRST, SECOND;
  // twin: void classInvariant() { Contract.invariant(this == FIRST); }
  @Verify void check() {
    assert this == FIRST || this == SECOND; // twin: assert this == FIRST;
  }
}
