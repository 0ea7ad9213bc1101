import org.sosy_lab.sv_benchmarks.Verifier;

/** Only a boundary value fails the assertion. */
public class Main {
  public static void main(String[] args) {
    String name = Verifier.nondetString();
    double weight = Verifier.nondetDouble();
    int count = Verifier.nondetInt();
    assert count + 1 > count || name.length() < 2 || weight == 0;
  }
}
