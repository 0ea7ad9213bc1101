import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    //~ exception_free [true] String text = new String(Verifier.nondetBoolean() ? null : "cd");
    String text = new String(Verifier.nondetBoolean() ? "ab" : "cd");
    assert text.length() == 2;
  }
}
