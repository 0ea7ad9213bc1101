// An int[] and a double[] are written at the same index, and then meet.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static void nothing() {}

  static int[] ints(int length) {
    nothing();
    return new int[length];
  }

  static double[] doubles(int length) {
    nothing();
    return new double[length];
  }

  public static void main(String[] args) {
    int length = Verifier.nondetInt(), index = Verifier.nondetInt();
    if (index < 0 || index >= length || length > 1000) return;
    Object either;
    if (Verifier.nondetBoolean()) {
      int[] cells = ints(length);
      cells[index] = Verifier.nondetInt();
      either = cells;
    } else {
      double[] cells = doubles(length);
      cells[index] = Verifier.nondetDouble();
      either = cells;
    }
    //~ assertion_free [5, 3, true, 1] assert either.hashCode() != either.hashCode();
    assert either != null;
  }
}
