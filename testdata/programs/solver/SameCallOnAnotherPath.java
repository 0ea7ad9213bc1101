// A call's result on one path says nothing of the same call on another.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static boolean isLong(int[] cells) {
    return cells.length > 3;
  }

  static int startsWithA(String text) {
    return text.charAt(0) == 'a' ? 1 : 0;
  }

  public static void main(String[] args) {
    // No run is confirmed past a hash code, so only the solver's answer counts.
    if (new Object().hashCode() == 7) return;
    int[] cells = new int[Verifier.nondetInt() & 7];
    if (cells.length > 3 && !isLong(cells)) return;
    //~ assertion_free [0, "a"] assert isLong(cells);
    assert isLong(cells) == cells.length > 3;

    String text = Verifier.nondetString();
    if (text.isEmpty() || text.charAt(0) == 'a' && startsWithA(text) == 0) return;
    //~ exception_free [0, "b"] System.out.println(1 / startsWithA(text));
    if (text.charAt(0) == 'a') System.out.println(1 / startsWithA(text));
  }
}
