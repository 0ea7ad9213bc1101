// Equal arguments and equal static fields give equal results.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int salt;
  static final int[] CALLS = {0};

  static class Late {
    static { salt = 5; }
    static void touch() {}
  }

  static int mix(int n, double zero) {
    int hash = salt + (1 / zero > 0 ? 1 : 2);
    for (int i = 0; i < n; i++) hash = hash * 31 + i;
    salt++;
    return hash;
  }

  static int noisy(int n) {
    int hash = Verifier.nondetInt();
    for (int i = 0; i < n; i++) hash = hash * 31 + i;
    return hash;
  }

  static int counted(int n) {
    int hash = CALLS[0]++;
    for (int i = 0; i < n; i++) hash = hash * 31 + i;
    return hash;
  }

  static int lazy(int n) {
    int hash = salt;
    for (int i = 0; i < n; i++) hash = hash * 31 + i;
    Late.touch();
    return hash;
  }

  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    int first = mix(n, 0.0);
    //~ assertion_free [3] salt += 0;
    salt = 0;
    //~ assertion_free [3] assert first == mix(n + 1, 0.0);
    //~ assertion_free [3] assert first == mix(n, -0.0);
    //~ assertion_free [3, 0, 1] assert noisy(n) == noisy(n);
    //~ assertion_free [3] assert counted(n) == counted(n);
    //~ assertion_free [3] assert lazy(n) == lazy(n);
    assert first == mix(n, 0.0);
  }
}
