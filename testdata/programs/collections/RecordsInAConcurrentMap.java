// Any key may go into a table that refuses null.
import java.util.*;
import java.util.concurrent.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  record Point(int x, int y) {}

  public static void main(String[] args) {
    Map<Point, Integer> seen = new ConcurrentHashMap<>();
    while (Verifier.nondetBoolean()) {
      //~ exception_free [true, 1] seen.put(new Point(Verifier.nondetInt(), 0), null);
      seen.merge(new Point(Verifier.nondetInt(), 0), 1, Integer::sum);
    }
    seen.getOrDefault(new Point(0, 0), 0).intValue();
  }
}
