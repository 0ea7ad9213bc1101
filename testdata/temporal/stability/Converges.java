import org.sosy_lab.sv_benchmarks.Verifier;

// The value walks to the target from either side.
class Converges {
  static int value;

  public static void main(String[] args) {
    value = Verifier.nondetInt();
    while (true) {
      if (value > 10) value--;
      else if (value < 10) value++;
    }
  }
}
