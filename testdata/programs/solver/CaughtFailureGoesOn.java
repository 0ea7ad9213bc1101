// A check whose exception is caught passes, but its condition need not hold.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int x = Verifier.nondetInt();
    int y = Verifier.nondetInt();
    boolean divided = true;
    try {
      System.out.println(1000 / (x ^ y));
    } catch (ArithmeticException e) {
      divided = false;
    }
    //~ assertion_free [5, 5] assert divided;
    assert divided == (x != y);
    RuntimeException saved = null;
    try {
      if ((x & y) == 12345) throw new IllegalStateException();
    } catch (IllegalStateException e) {
      saved = e;
    }
    //~ exception_free [12345, 12345] if (saved != null && (x | y) == 12345) throw saved;
    if (saved != null && (x | y) == 12344) throw saved;
  }
}
