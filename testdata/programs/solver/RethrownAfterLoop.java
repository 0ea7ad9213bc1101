// An exception from an earlier iteration counts for the check that threw it first, in every search.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static void requireNonZero(int x) {
    if (x == 0) throw new IllegalStateException();
  }

  public static void main(String[] args) {
    // No run is confirmed past a hash code, so only the solver's answer counts.
    if (new Object().hashCode() == 7) return;
    // With the class initialized, the first iteration is like the others.
    RuntimeException saved = new IllegalStateException();
    saved = null;
    int rounds = Verifier.nondetInt();
    if (rounds > 60) return;
    for (int i = 0; i < rounds; i++) {
      try {
        int x = Verifier.nondetInt();
        //~ exception_free [1, 0] requireNonZero(x ^ x + x);
        requireNonZero(x ^ x + 1);
      } catch (IllegalStateException failure) {
        saved = failure;
      }
    }
    if (saved != null) throw saved;
  }
}
