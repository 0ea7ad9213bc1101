import org.sosy_lab.sv_benchmarks.Verifier;

// A countdown reaches zero.
class Countdown {
  static int count = 1;

  public static void main(String[] args) {
    int start = Verifier.nondetInt();
    Verifier.assume(start > 0);
    count = start;
    while (count > 0) count--;
  }
}
