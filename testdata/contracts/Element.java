// A result may be in any state that its invariant allows, even if nothing else reads its fields.
// twin fails: Element.share: divisor may be zero
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Positive {
  private int value = 1;
  void classInvariant() {
    Contract.invariant(value > 0);
  }
}

@Verify class Element {
  static Positive first(Positive[] all) {
    Contract.precondition(all != null && all.length > 0);
    return all[0];
  }
  static int share(Positive[] all, int parts) {
    Contract.precondition(all != null && all.length > 0);
    return first(all) == null || parts == 0 ? 0 : 10 / parts; // twin: return first(all) == null ? 0 : 10 / parts;
  }
}
