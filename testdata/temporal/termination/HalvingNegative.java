import org.sosy_lab.sv_benchmarks.Verifier;

// A shift keeps -1 as it is.
class HalvingNegative {
  static boolean done;

  public static void main(String[] args) {
    int rest = Verifier.nondetInt();
    while (rest != 0) rest >>= 1;
    done = true;
  }
}
