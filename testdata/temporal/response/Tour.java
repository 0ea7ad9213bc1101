import org.sosy_lab.sv_benchmarks.Verifier;

// The states follow in no numeric order, and all lead home.
class Tour {
  static int state;

  public static void main(String[] args) {
    while (true) {
      switch (state) {
        case 0: state = 3; break;
        case 3: state = 1; break;
        case 1: state = Verifier.nondetBoolean() ? 4 : 2; break;
        case 4: state = 2; break;
        default: state = 0;
      }
    }
  }
}
