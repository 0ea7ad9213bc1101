import org.sosy_lab.sv_benchmarks.Verifier;

// An error that the program throws ends the run.
class ErrorBefore {
  static boolean done;

  public static void main(String[] args) {
    boolean fails = Verifier.nondetBoolean();
    done = !fails;
    if (fails) throw new InternalError();
  }
}
