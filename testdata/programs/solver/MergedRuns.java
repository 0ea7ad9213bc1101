// Two counters take turns, so together they move as far as a third.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int size = Verifier.nondetInt();
    Verifier.assume(size >= 0);
    int kept = 0;
    int dropped = 0;
    for (int seen = 0; seen < size; seen++) {
      if (Verifier.nondetBoolean()) kept++;
      //~ assertion_free [2001] else if (dropped < 2000) dropped++;
      else dropped++;
    }
    assert kept + dropped == size;
  }
}
