// A handler of errors sees the writes before a stack overflow, and not those after.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int from;
  static int to;

  static void descend(int depth) {
    if (depth > 0) descend(depth - 1);
  }

  public static void main(String[] args) {
    int amount = Verifier.nondetInt();
    int depth = Verifier.nondetInt();
    try {
      from -= amount;
      descend(depth);
      to += amount;
    } catch (StackOverflowError e) {
      //~ assertion_free [1, 100000000] assert from + to == 0;
      assert from + to == 0 || from + to == -amount;
    }
  }
}
