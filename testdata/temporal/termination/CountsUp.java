import org.sosy_lab.sv_benchmarks.Verifier;

// The index reaches any bound.
class CountsUp {
  static boolean done;

  public static void main(String[] args) {
    byte bound = Verifier.nondetByte();
    for (byte i = 0; i < bound; i++) {}
    done = true;
  }
}
