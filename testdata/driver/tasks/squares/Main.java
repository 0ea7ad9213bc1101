import org.sosy_lab.sv_benchmarks.Verifier;

public class Main {
  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    Verifier.assume(n >= 0 && n < 100);
    int[] squares = new int[n];
    for (int i = 0; i < n; i++) {
      squares[i] = i * i;
      assert i < 100;
    }
  }
}
