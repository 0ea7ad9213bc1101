// What the JDK returns without a model may be any object.
// twin fails: UnknownResult.<init>: makes a lambda that changes its state
// twin fails: UnknownResult.share: makes a lambda that changes its state
// twin fails: Cells.put: any subtype
// twin throws: UnknownResult it = new UnknownResult(); Spoiler.of(new Object[] {it}).run(); it.share();
// twin throws: new Cells(new String[1][1]).put(1);
import java.lang.reflect.Array;
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class UnknownResult {
  int parts = 1;
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
  int share() {
    return 10 / parts;
  }
}

class Spoiler {
  static UnknownResult first(Object all) {
    return (UnknownResult) Array.get(all, 0);
  }
  static Runnable of(Object all) {
    return () -> first(all); // twin: return () -> first(all).parts--;
  }
}

class Cells {
  private final Object[] cells;
  Cells(Object rows) {
    cells = new Object[1]; // twin: cells = (Object[]) Array.get(rows, 0);
  }
  @Verify void put(Object value) {
    if (cells != null && cells.length > 0) cells[0] = value;
  }
}
