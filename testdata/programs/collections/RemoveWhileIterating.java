import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    List<Integer> readings = new LinkedList<>();
    while (Verifier.nondetBoolean()) readings.add(Verifier.nondetInt());
    for (Iterator<Integer> all = readings.iterator(); all.hasNext(); ) {
      int reading = all.next();
      //~ exception_free [true, -1, true, 2, true, 3] if (reading < 0) readings.remove(0);
      //~ exception_free [true, -1] if (reading < 0) { all.remove(); all.remove(); }
      if (reading < 0) all.remove();
    }
  }
}
