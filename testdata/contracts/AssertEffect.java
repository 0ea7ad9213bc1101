// A proof holds without -ea too.
// twin fails: AssertEffect.f: fails
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class AssertEffect {
  int count;
  @Verify void f() {
    count = 0;
    count++; // twin: assert ++count == 1;
    Contract.postcondition(count == 1);
  }
}
