// One method gives one result for one operand. 0.0 is not -0.0, and StrictMath is not Math.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    double x = Verifier.nondetDouble();
    double y = Verifier.nondetDouble();
    //~ assertion_free [0.0, -0.0] if (x == y && 1 / Math.sin(x) > 0) assert 1 / Math.sin(y) > 0;
    if (Math.sin(x) > 0.5) assert Math.sin(x) > 0.25;
    //~ assertion_free [1.0, 0.0] if (Math.atan2(x, y) > 1) assert Math.atan2(y, x) > 1;
    if (Math.atan2(x, y) > 1) assert Math.atan2(x, y) > 1;
    //~ assertion_free [1.0, 0.0] if (Math.exp(x) <= Math.E) assert StrictMath.exp(x) <= Math.E;
    if (Math.exp(x) <= Math.E) assert Math.exp(x) <= Math.E;
  }
}
