// What the library calls back may read any field of an argument, but an enum's are known.
// twin fails: CalledBack.hash: postcondition
import java.util.Objects;
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Point {
  int x;
  int x() {
    return x;
  }
  public int hashCode() {
    return 0; // twin: return x();
  }
}

enum Size {
  ONE(1);
  private final int count;
  Size(int count) {
    this.count = count;
  }
  public String toString() {
    return count == 1 ? "one" : null;
  }
}

class CalledBack {
  static final int ORIGIN = new Point().x();
  @Verify static void hash(Point point) {
    int hash = Objects.hashCode(point);
    Contract.postcondition(hash == 0);
  }
  @Verify static void name(Size size) {
    String name = String.valueOf(size);
    Contract.postcondition(name != null);
  }
}
