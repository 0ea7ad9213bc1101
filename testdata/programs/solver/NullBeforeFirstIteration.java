// An invariant over a reference's length must leave room for null.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    // No run is confirmed past a hash code, so only the solver's answer counts.
    if (new Object().hashCode() == 7) return;
    int[] table = new int[5];
    int[] current = null;
    int rounds = Verifier.nondetInt();
    for (int i = 0; i < rounds; i++) current = table;
    //~ exception_free [0] System.out.println(current[4]);
    if (rounds > 0) System.out.println(current[4]);

    String last = null;
    rounds = Verifier.nondetInt();
    for (int i = 0; i < rounds; i++) last = "abc";
    //~ assertion_free [0, 0] assert last != null;
    assert last != null || rounds <= 0;
  }
}
