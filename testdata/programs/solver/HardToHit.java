// Faults that only one in billions of inputs reaches.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int x = Verifier.nondetInt();
    int mixed = (x ^ x >>> 15) * 0x2C1B3C6D;
    //~ exception_free [1000] int divisor = mixed - 1000 * 0x2C1B3C6D;
    int divisor = mixed | x << 1 | 1;
    System.out.println(100 / divisor);
  }
}
