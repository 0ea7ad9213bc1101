import org.sosy_lab.sv_benchmarks.Verifier;

// Two states can lead to each other.
class TourDetour {
  static int state;

  public static void main(String[] args) {
    while (true) {
      switch (state) {
        case 0: state = 3; break;
        case 3: state = 1; break;
        case 1: state = Verifier.nondetBoolean() ? 4 : 2; break;
        case 4: state = 3; break;
        default: state = 0;
      }
    }
  }
}
