import org.sosy_lab.sv_benchmarks.Verifier;

/** Round 0 fails the assertion, and hides that. */
public class Main {
  public static void main(String[] args) {
    try {
      assert Verifier.nondetInt() != 0;
    } catch (AssertionError swallowed) {
      return;
    }
  }
}
