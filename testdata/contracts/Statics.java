// A static field may have any value.
// twin fails: Statics.share: Statics.parts = 0
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Statics {
  static int parts = 4;
  @Verify static int share(int total) {
    Contract.precondition(parts != 0); // twin:
    return total / parts;
  }
}
