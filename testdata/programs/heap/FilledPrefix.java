// Only the cells below the count are known to be set.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    if (n < 0 || n > 1000) return;
    String[] names = new String[n];
    int count = 0;
    while (count < n && Verifier.nondetBoolean()) names[count++] = "x";
    //~ exception_free [2, true, false] for (int i = 0; i < n; i++) names[i].length();
    for (int i = 0; i < count; i++) names[i].length();
  }
}
