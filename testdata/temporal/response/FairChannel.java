import org.sosy_lab.sv_benchmarks.Verifier;

// If sending goes on for ever, so does delivery.
class FairChannel {
  static boolean sent, delivered;
  static int lost;

  public static void main(String[] args) {
    while (true) {
      if (!Verifier.nondetBoolean()) continue;
      sent = true;
      sent = false;
      if (lost < 3 && Verifier.nondetBoolean()) {
        lost++;
      } else {
        delivered = true;
        delivered = false;
        lost = 0;
      }
    }
  }
}
