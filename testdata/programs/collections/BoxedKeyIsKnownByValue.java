// A number is boxed anew for each call, and is still the same key.
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    Map<Object, List<Integer>> groups = new HashMap<>();
    while (Verifier.nondetBoolean()) {
      int key = Verifier.nondetInt();
      //~ exception_free [true, 1] if (!groups.containsKey(key)) groups.put((long) key, new ArrayList<>());
      //~ exception_free [true, 1] if (!groups.containsKey(key)) groups.put(key + 1, new ArrayList<>());
      if (!groups.containsKey(key)) groups.put(key, new ArrayList<>());
      groups.get(key).add(key);
    }
  }
}
