// A join hides whether the stored reference is the unfinished receiver.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static Part seen;

  static class Part {
    int[] data;

    Part(Part other, boolean own) {
      //~ exception_free [true] seen = own ? this : other;
      seen = own ? null : other;
      inspect(3);
      data = new int[1];
    }
  }

  static void inspect(int depth) {
    if (depth > 0) inspect(depth - 1);
    else if (seen != null) seen.data[0]++;
  }

  public static void main(String[] args) {
    new Part(new Part(null, false), Verifier.nondetBoolean());
  }
}
