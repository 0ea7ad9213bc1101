// Ranges pass through the elementary functions, with their zeros, poles and limits.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    double x = Verifier.nondetDouble();
    //~ assertion_free [-0.0] if (x >= 0 && x < 1) assert 1 / Math.sin(x) > 0;
    if (x > 0.001 && x < 1) assert 1 / Math.sin(x) > 0;
    //~ assertion_free [1.6] if (x > 0.1 && x < 1.7) assert Math.tan(x) > 0;
    if (x > 0.1 && x < 1.5) assert Math.tan(x) > 0;
    //~ assertion_free [3.141592653589793] if (x > 2 && x < 4.5) assert Math.cos(x) > -1;
    if (x > 2 && x < 3) assert Math.cos(x) > -1;
    //~ assertion_free [4.9e-324] if (x > 0 && x < 1) assert Math.pow(x, 1.5) > 0;
    if (x > 1e-100 && x < 1) assert Math.pow(x, 1.5) > 0;
    //~ assertion_free [1.0] if (x >= 1) assert Math.pow(x, 1 / 0.0) > 0;
    if (x > 1) assert Math.pow(x, 1 / 0.0) > 0;
    //~ assertion_free [-0.0] if (x >= 0) assert Math.atan2(x, -1) > 0;
    if (x > 0) assert Math.atan2(x, -1) > 0;
    //~ assertion_free [99.0] if (x < 100) assert Float.isFinite((float) Math.exp(x));
    if (x < 88) assert Float.isFinite((float) Math.exp(x));
  }
}
