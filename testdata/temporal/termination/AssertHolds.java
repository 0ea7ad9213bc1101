import org.sosy_lab.sv_benchmarks.Verifier;

// The assertion cannot end the run.
class AssertHolds {
  static boolean done;

  public static void main(String[] args) {
    int value = Verifier.nondetInt() & 7;
    assert value < 8;
    done = true;
  }
}
