import org.sosy_lab.sv_benchmarks.Verifier;

// Staying busy is not enough for until.
class BusyForEver {
  static boolean busy = true, done;

  public static void main(String[] args) {
    for (int left = Verifier.nondetInt(); left > 0; left |= 1) {
      busy = true;
    }
    done = true;
    busy = false;
  }
}
