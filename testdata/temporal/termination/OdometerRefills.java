import org.sosy_lab.sv_benchmarks.Verifier;

// Each half refills the other.
class OdometerRefills {
  static boolean done;

  public static void main(String[] args) {
    int high = Verifier.nondetInt(), low = Verifier.nondetInt();
    while (high > 0 && low > 0) {
      if (Verifier.nondetBoolean()) {
        high--;
        low = Verifier.nondetInt();
      } else {
        low--;
        high++;
      }
    }
    done = true;
  }
}
