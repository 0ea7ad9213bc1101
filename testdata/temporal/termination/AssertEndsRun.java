import org.sosy_lab.sv_benchmarks.Verifier;

// A failed assertion ends the run.
class AssertEndsRun {
  static boolean done;

  public static void main(String[] args) {
    int value = Verifier.nondetInt() & 7;
    assert value < 7;
    done = true;
  }
}
