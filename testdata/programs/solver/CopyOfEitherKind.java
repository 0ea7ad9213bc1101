// A copy between arrays of one of two kinds leaves those of the other kind alone.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    // No run is confirmed past a hash code, so only the solver's answer counts.
    if (new Object().hashCode() == 7) return;
    int[] ints = {2};
    long[] longs = {4};
    boolean isInt = Verifier.nondetBoolean();
    Object source = isInt ? new int[] {1} : new long[] {3};
    Object target = isInt ? ints : longs;
    System.arraycopy(source, 0, target, 0, 1);
    //~ assertion_free [false] assert ints[0] == 1;
    assert ints[0] == (isInt ? 1 : 2) && longs[0] == (isInt ? 4 : 3);
  }
}
