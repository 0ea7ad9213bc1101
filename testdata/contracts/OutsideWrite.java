// Code outside the class may not write the invariant's fields unverified.
// twin fails: OutsideWrite.share: can be broken from outside
// twin fails: OutsideWrite.<init>: can be broken from outside
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class OutsideWrite {
  int parts = 1;
  int hits;
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
  @Verify public int share(int total) {
    return total / parts;
  }
}
class Meddler {
  static void reset(OutsideWrite victim) {
    victim.hits = 0; // twin: victim.parts = 0;
  }
}
