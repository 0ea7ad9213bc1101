// A recursion that calls itself twice visits a power of two of leaves.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int leaves;

  static void visit(int height) {
    if (height == 0) {
      leaves++;
      return;
    }
    visit(height - 1);
    //~ assertion_free [17] if (height != 17) visit(height - 1);
    visit(height - 1);
  }

  public static void main(String[] args) {
    int height = Verifier.nondetInt();
    if (height < 0 || height > 20) return;
    visit(height);
    assert leaves == 1 << height;
  }
}
