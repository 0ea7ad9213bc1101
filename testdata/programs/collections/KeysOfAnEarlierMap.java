// A map of the same site is another map.
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    List<String> earlier = new ArrayList<>();
    while (Verifier.nondetBoolean()) {
      Map<String, Integer> map = new TreeMap<>();
      map.put(Verifier.nondetString(), 1);
      //~ exception_free [true, "a", true, "b"] for (String key : earlier) map.get(key).intValue();
      for (String key : map.keySet()) map.get(key).intValue();
      earlier = new ArrayList<>(map.keySet());
    }
  }
}
