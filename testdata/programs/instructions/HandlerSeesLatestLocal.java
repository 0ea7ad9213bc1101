import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int first = Verifier.nondetInt();
    int second = Verifier.nondetInt();
    int step = 0;
    try {
      step = 1;
      first = 1 / first;
      step = 2;
      second = 1 / second;
    } catch (ArithmeticException e) {
      //~ assertion_free [1, 0] assert step == 1;
      //~ assertion_free [0, 1] assert step == 2;
      assert step == 1 || step == 2;
    }
  }
}
