// A writer that the library calls back needs its invariant too.
// twin fails: WritingCallback.step: class invariant of this fails when it is called
// twin fails: WritingCallback.hashCode: relies on a class invariant
import java.util.Objects;
import org.jprecheck.Contract;

class WritingCallback {
  private int low, high, gap;
  void classInvariant() {
    Contract.invariant(low == high);
  }
  public int hashCode() {
    gap = high - low;
    low = high;
    return gap;
  }
  void step() {
    low++;
    high++; // twin: Objects.hashCode(this); high = low;
    Objects.hashCode(this);
  }
}
