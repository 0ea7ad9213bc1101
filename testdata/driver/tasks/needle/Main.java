import org.sosy_lab.sv_benchmarks.Verifier;

/** Random inputs do not find this fault. */
public class Main {
  public static void main(String[] args) {
    int divisor = Verifier.nondetInt() - 987654321;
    int quotient = 1 / divisor;
  }
}
