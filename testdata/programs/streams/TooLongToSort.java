import java.util.*;
import java.util.stream.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    if (n < 0) return;
    //~ exception_free [2147483639] int size = n;
    int size = n % 1000;
    IntStream.range(0, size).boxed().sorted(Comparator.reverseOrder()).findFirst();
    //~ exception_free [2147483647] Collections.nCopies(n, "a").stream().sorted().findFirst();
    Collections.nCopies(size, "a").stream().sorted().findFirst();
    //~ exception_free [2147483647] IntStream.range(0, n).map(i -> -i).sorted().findFirst();
    IntStream.range(0, size).filter(i -> i > 1).map(i -> -i).sorted().toArray();
    IntStream.iterate(n, i -> i / 2).limit(size).filter(i -> i > 1).toArray();
  }
}
