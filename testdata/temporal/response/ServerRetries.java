import org.sosy_lab.sv_benchmarks.Verifier;

// The work may be retried for ever.
class ServerRetries {
  static boolean request, answer;

  public static void main(String[] args) {
    while (true) {
      if (!Verifier.nondetBoolean()) continue;
      answer = false;
      request = true;
      int work = Verifier.nondetInt();
      while (work > 0) {
        if (Verifier.nondetBoolean()) work--;
      }
      request = false;
      answer = true;
    }
  }
}
