// The elementary functions keep to their ranges, unless they give NaN.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    double angle = Verifier.nondetDouble();
    //~ assertion_free ["Infinity"] if (Double.isNaN(angle)) return;
    if (!Double.isFinite(angle)) return;
    double height = Math.sin(angle);
    assert height >= -1 && height <= 1;
    //~ assertion_free [-1000.0] assert Math.exp(angle) > 0;
    assert Math.exp(angle) >= 0;
    //~ assertion_free [-1.0] assert Math.sqrt(height) <= 1;
    assert Math.sqrt(Math.abs(height)) <= 1;
    //~ assertion_free [0.0] assert Math.round(-2.5) == -3;
    assert Math.round(-2.5) == -2 && Math.pow(3, 4) == 81;
  }
}
