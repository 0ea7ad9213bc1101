// Math.max keeps NaN, and Double.compare orders the zeros.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    double reading = Verifier.nondetDouble();
    //~ assertion_free ["NaN"] double level = Math.max(reading, 1);
    double level = reading != reading ? 1 : Math.max(reading, 1);
    assert level >= 1;
    //~ assertion_free [0.0] assert Double.compare(-0.0, 0.0) == 0;
    assert Double.compare(-0.0, 0.0) < 0;
  }
}
