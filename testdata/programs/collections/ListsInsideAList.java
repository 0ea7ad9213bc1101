import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    List<List<Integer>> neighbours = new ArrayList<>();
    while (Verifier.nondetBoolean()) neighbours.add(new ArrayList<>(List.of(1, 2)));
    List<Integer> seen = new ArrayList<>();
    for (List<Integer> row : neighbours) {
      //~ exception_free [true] for (int next : row) row.add(next);
      for (int next : row) seen.add(next);
    }
  }
}
