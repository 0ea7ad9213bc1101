import org.sosy_lab.sv_benchmarks.Verifier;

// NaN passes both tests.
class RatioIsNaN {
  static double share;

  public static void main(String[] args) {
    double given = Verifier.nondetDouble();
    if (!(given < 0) && !(given > 1)) share = given;
  }
}
