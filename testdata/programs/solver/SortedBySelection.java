// The front of the array is sorted, and no later cell is below it.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    if (n < 2 || n > 100_000) return;
    int[] a = new int[n];
    for (int i = 0; i < n; i++) a[i] = Verifier.nondetInt();
    for (int i = 0; i < n; i++) {
      //~ assertion_free [2, 5, 3, 1] for (int j = i + 2; j < n; j++) {
      for (int j = i + 1; j < n; j++) {
        if (a[j] < a[i]) {
          int least = a[j];
          a[j] = a[i];
          a[i] = least;
        }
      }
    }
    int at = Verifier.nondetInt();
    if (at > 0 && at < n) assert a[at - 1] <= a[at];
  }
}
