import org.sosy_lab.sv_benchmarks.Verifier;

// The error comes after the flag.
class ErrorAfterwards {
  static boolean done;

  public static void main(String[] args) {
    boolean fails = Verifier.nondetBoolean();
    done = true;
    if (fails) throw new InternalError();
  }
}
