// Cutting the range of the operand relates the results of several functions.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    double x = Verifier.nondetDouble();
    //~ assertion_free ["NaN"] if (x < -4 || x > 4) return;
    if (!(x >= -4 && x <= 4)) return;
    //~ assertion_free [0.785] assert Math.sin(x) + Math.cos(x) < 1.414;
    assert Math.sin(x) + Math.cos(x) < 1.5;
  }
}
