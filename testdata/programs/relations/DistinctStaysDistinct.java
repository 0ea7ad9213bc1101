import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int a = Verifier.nondetInt();
    int b = Verifier.nondetInt();
    if (a == b) return;
    //~ assertion_free [1, 2] if (a < 5) a++;
    if (a < 5) System.out.println(a);
    assert a != b;
  }
}
