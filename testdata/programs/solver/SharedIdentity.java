// Two boxes or strings of the model may be one object on a JVM.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int x = Verifier.nondetInt();
    Integer a = x;
    Integer b = x ^ 1 ^ 1;
    //~ assertion_free [5] assert a != b;
    assert a.intValue() == b.intValue();
  }
}
