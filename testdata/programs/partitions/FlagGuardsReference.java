import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    boolean open = false;
    StringBuilder text = null;
    while (Verifier.nondetBoolean()) {
      if (open) text.setLength(0);
      if (Verifier.nondetBoolean()) {
        text = new StringBuilder();
        open = true;
      } else {
        text = null;
        //~ exception_free [true, true, true, false, true] open &= true;
        open = false;
      }
    }
  }
}
