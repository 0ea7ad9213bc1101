// An inner activation may change an object that the outer one has made.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  int mark;
  int depth;

  static int descend(int depth, Main outer) {
    Main own = new Main();
    own.depth = depth;
    //~ assertion_free [41] if (depth == 40) outer.depth++;
    if (depth == 40) outer.mark++;
    if (depth > 0) descend(depth - 1, own);
    assert own.depth == depth;
    return own.mark;
  }

  public static void main(String[] args) {
    descend(Verifier.nondetInt(), new Main());
  }
}
