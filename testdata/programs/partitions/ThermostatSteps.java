// The level moves in steps of a half, so a strict test keeps it within the bound.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    double level = 0;
    while (Verifier.nondetBoolean()) {
      if (Verifier.nondetBoolean()) {
        //~ assertion_free [true, true, true, true, true, true, true, true, true, true] if (level <= 2) level += 0.5;
        if (level < 2) level += 0.5;
      } else if (level > 0) {
        level -= 0.5;
      }
      assert level >= 0 && level <= 2;
    }
  }
}
