// An object in an array may be changed only through its methods.
// twin fails: Unnamed.resetFirst: an object that it changes may fail
// twin fails: Unnamed.reset: relies on a class invariant
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class Unnamed {
  private int size = 1;
  void classInvariant() {
    Contract.invariant(size > 0);
  }
  public void reset() {
    size = 1;
  }
  public static void resetFirst(Unnamed[] all) {
    Contract.precondition(all != null && all.length > 0);
    Unnamed first = all[0];
    if (first != null) first.reset(); // twin: if (first != null) first.size = 0;
  }
}
