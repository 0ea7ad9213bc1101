// A range is live, and refuses keys outside its bounds.
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    TreeMap<Integer, String> all = new TreeMap<>();
    while (Verifier.nondetBoolean()) all.put(Verifier.nondetInt(), "");
    SortedMap<Integer, String> small = all.headMap(10);
    //~ exception_free [false] small.put(10, "");
    small.put(9, "");
    //~ exception_free [false] small.clear(); small.lastKey();
    if (!small.isEmpty()) small.lastKey();
    //~ assertion_free [false] all.tailMap(10).clear();
    small.clear();
    assert all.isEmpty() || all.firstKey() >= 10;
  }
}
