import org.sosy_lab.sv_benchmarks.Verifier;

// No byte is above 127, so the index wraps for ever.
class CountsUpAndWraps {
  static boolean done;

  public static void main(String[] args) {
    byte bound = Verifier.nondetByte();
    for (byte i = 0; i <= bound; i++) {}
    done = true;
  }
}
