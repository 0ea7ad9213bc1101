// The callee's write reaches the caller, and the caller's locals are its own.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int[] marks;

  static void mark(int at) {
    if (at >= marks.length) return;
    mark(at + 1);
    marks[at] = 1;
    //~ exception_free [3] if (at == 2) marks = new int[1];
    if (at == 2) marks[0] = 2;
  }

  public static void main(String[] args) {
    marks = new int[Verifier.nondetInt() & 255];
    mark(0);
  }
}
