// Rounding keeps the order of real numbers, but may make two of them equal.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    long width = Verifier.nondetLong();
    long height = Verifier.nondetLong();
    if (width < 1 || height < 1) return;
    double ratio = (double) height / (double) width;
    //~ assertion_free [9007199254740993, 9007199254740992] assert ratio < 1 || height >= width;
    assert ratio >= 1 || height < width;
    double scale = Verifier.nondetDouble();
    //~ assertion_free [1, 1, 4.9e-324] if (scale > 0 && scale < 1000) assert scale * 1.25 > scale;
    if (scale > 0.001 && scale < 1000) assert scale * 1.25 > scale;
  }
}
