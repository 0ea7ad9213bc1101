import org.sosy_lab.sv_benchmarks.Verifier;

/** Averages two ints without overflow. The proof is about bits, so it takes the solver. */
public class Midpoint {
  public static void main(String[] args) {
    int a = Verifier.nondetInt();
    int b = Verifier.nondetInt();
    int middle = (a & b) + ((a ^ b) >> 1);
    assert middle == ((long) a + b) >> 1;
  }
}
