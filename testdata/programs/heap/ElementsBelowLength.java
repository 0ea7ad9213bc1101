// Every element is an index of the array.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    if (n < 1 || n > 1000) return;
    int[] parent = new int[n];
    //~ exception_free [1, true, true] for (int i = 0; i < n; i++) parent[i] = i + 1;
    for (int i = 0; i < n; i++) parent[i] = i;
    int at = 0;
    while (Verifier.nondetBoolean()) at = parent[at];
  }
}
