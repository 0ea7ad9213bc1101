// Each way of choosing the minimum gets its own loop invariant.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int a = Verifier.nondetInt() & 255;
    int b = Verifier.nondetInt() & 255;
    int[] shared = new int[Math.min(a, b)];
    //~ exception_free [2, 1] for (int i = 0; i < a; i++) shared[i] = i;
    for (int i = 0; i < a && i < b; i++) shared[i] = i;
  }
}
