import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  enum Phase { IDLE, RUNNING, DONE }

  static Phase next(Phase phase) {
    switch (phase) {
      case IDLE: return Phase.RUNNING;
      //~ assertion_free [true, true, true] case RUNNING: return Phase.DONE;
      case RUNNING: return Phase.IDLE;
      default: throw new AssertionError();
    }
  }

  public static void main(String[] args) {
    Phase phase = Phase.IDLE;
    while (Verifier.nondetBoolean()) phase = next(phase);
  }
}
