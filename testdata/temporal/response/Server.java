import org.sosy_lab.sv_benchmarks.Verifier;

// Each request is answered after a bounded piece of work.
class Server {
  static boolean request, answer;

  public static void main(String[] args) {
    while (true) {
      if (!Verifier.nondetBoolean()) continue;
      answer = false;
      request = true;
      int work = Verifier.nondetInt();
      while (work > 0) {
        work--;
      }
      request = false;
      answer = true;
    }
  }
}
