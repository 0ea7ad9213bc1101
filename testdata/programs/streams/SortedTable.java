import java.util.*;
import java.util.stream.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    if (n < 0) return;
    Set<Integer> set = new HashSet<>();
    while (Verifier.nondetBoolean()) set.add(Verifier.nondetInt());
    //~ exception_free [2147483647, false] Stream.concat(set.stream(), Collections.nCopies(n, 1).stream()).sorted().findFirst();
    set.stream().sorted().findFirst();
  }
}
