import org.sosy_lab.sv_benchmarks.Verifier;

// A recursion returns, or else exhausts the stack and does not count.
class Descends {
  static boolean done;

  static void descend(int depth) {
    if (depth != 0) descend(depth - 1);
  }

  public static void main(String[] args) {
    descend(Verifier.nondetInt());
    done = true;
  }
}
