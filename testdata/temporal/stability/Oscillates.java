import org.sosy_lab.sv_benchmarks.Verifier;

// Steps of two jump over the target.
class Oscillates {
  static int value;

  public static void main(String[] args) {
    value = Verifier.nondetInt();
    while (true) {
      if (value > 10) value -= 2;
      else if (value < 10) value += 2;
    }
  }
}
