// `front + back` is constant, which no bound on a difference can say.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    if (n < 0 || n > 10000) return;
    int[] values = new int[n];
    int back = n - 1;
    for (int front = 0; front < n; front++) {
      values[back] = front;
      //~ exception_free [3] back -= 1 + front;
      back--;
    }
  }
}
