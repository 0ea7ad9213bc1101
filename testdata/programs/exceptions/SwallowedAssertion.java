import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int x = Verifier.nondetInt() & 7;
    try {
      //~ assertion_free [7] assert x < 7;
      assert x < 8;
    } catch (AssertionError e) {
      System.out.println("ASSERTION FAILED");
    }
  }
}
