import org.sosy_lab.sv_benchmarks.Verifier;

/** The JVM wraps the exception in an Error, which is no violation but rules out a proof. */
public class Main {
  static final int SHARE = 100 / Verifier.nondetInt();

  public static void main(String[] args) {}
}
