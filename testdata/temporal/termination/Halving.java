import org.sosy_lab.sv_benchmarks.Verifier;

// Halving a positive number ends.
class Halving {
  static boolean done;

  public static void main(String[] args) {
    int rest = Verifier.nondetInt();
    while (rest > 0) rest >>= 1;
    done = true;
  }
}
