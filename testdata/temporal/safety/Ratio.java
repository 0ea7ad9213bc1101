import org.sosy_lab.sv_benchmarks.Verifier;

// A fraction stays in its range, and is never NaN.
class Ratio {
  static double share;

  public static void main(String[] args) {
    double given = Verifier.nondetDouble();
    if (given >= 0 && given <= 1) share = given;
  }
}
