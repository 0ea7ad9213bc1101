// The contract of a method that is not marked does not bind its overrides.
// twin fails: UnmarkedOverride.share: divisor
// twin fails: UnmarkedOverride.clear: precondition of Fussy.put(int) fails
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class UnmarkedOverride {
  @Verify static int share(Plain any) {
    Contract.precondition(any != null);
    any.reset();
    return 10 / any.level;
  }
  @Verify static void clear(Plain any) {
    Contract.precondition(any != null);
    any.put(0);
  }
}

class Plain {
  int level;
  void classInvariant() {
    Contract.invariant(level >= 0);
  }
  void reset() {
    level = 1;
    Contract.postcondition(level == 1);
  }
  void put(int value) {
    level = 1;
  }
}

class Fussy extends Plain {
  @Override void reset() {
    level = 2; // twin: level = 0;
  }
  @Override void put(int value) {
    Contract.precondition(value >= 0); // twin: Contract.precondition(value > 0);
    level = value;
  }
}
