import org.sosy_lab.sv_benchmarks.Verifier;

/** The tests know the line numbers of this file. */
class Evidence {
  static int share(int parts) {
    try {
      return 100 / parts;
    } catch (ArithmeticException e) {
      throw e;
    }
  }

  static int sign() {
    return Math.random() < 0.5 ? -1 : 1;
  }

  public static void main(String[] args) {
    int noise = Verifier.nondetInt();
    int parts = Verifier.nondetInt();
    assert parts - parts == 0;
    if (parts > 10) share(parts - 4242);
  }
}
