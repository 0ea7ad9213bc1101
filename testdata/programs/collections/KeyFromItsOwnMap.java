// A key that the map has just shown is found again, until a key may have left.
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    Map<String, Integer> stock = new HashMap<>(), other = new HashMap<>();
    for (String item : args) stock.put(item, item.length());
    int sum = 0;
    for (String item : stock.keySet()) {
      //~ exception_free [["a"]] sum += other.get(item);
      //~ exception_free [["a"]] { stock.clear(); sum += stock.get(item); }
      sum += stock.get(item);
    }
    String wanted = Verifier.nondetString();
    if (stock.containsKey(wanted)) {
      //~ exception_free [["a"], "a"] stock.keySet().removeIf(item -> item.length() == 1);
      //~ exception_free [["a"], "a"] stock.put(wanted, null);
      other.remove(wanted);
      sum += stock.get(wanted);
    }
  }
}
