import org.sosy_lab.sv_benchmarks.Verifier;

// The channel may lose every message.
class LossyChannel {
  static boolean sent, delivered;
  static int lost;

  public static void main(String[] args) {
    while (true) {
      if (!Verifier.nondetBoolean()) continue;
      sent = true;
      sent = false;
      if (lost < 3 && Verifier.nondetBoolean()) {
        lost = 1;
      } else {
        delivered = true;
        delivered = false;
        lost = 0;
      }
    }
  }
}
