// Reflection can write any field.
// twin fails: Reflection.<init>: uses reflection
import org.jprecheck.Contract;

class Reflection {
  private int parts = 1;
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
}

class Intruder {
  static void visit(Reflection victim) throws Exception {
    java.lang.reflect.Field field = Reflection.class.getDeclaredField("parts");
    field.getName(); // twin: field.setAccessible(true); field.setInt(victim, 0);
  }
}
