import org.sosy_lab.sv_benchmarks.Verifier;

// The recursion ends in a loop that does not.
class DescendsAndSpins {
  static boolean done;

  static void descend(int depth) {
    if (depth != 0) descend(depth - 1);
    while (depth == 2) {}
  }

  public static void main(String[] args) {
    descend(Verifier.nondetInt());
    done = true;
  }
}
