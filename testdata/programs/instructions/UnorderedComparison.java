import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    double x = Verifier.nondetDouble();
    //~ assertion_free ["NaN"] if (!(x < 1.0)) assert x >= 1.0;
    //~ assertion_free ["NaN"] if (!(x > 1.0)) assert x <= 1.0;
    //~ assertion_free ["NaN"] if (x != 1.0) assert x < 1.0 || x > 1.0;
    if (x > 1.0) assert !(x <= 1.0);
  }
}
