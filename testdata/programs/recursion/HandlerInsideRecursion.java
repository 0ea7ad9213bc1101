// Only a deep activation throws, and only a recursive call is protected.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int divisor = 1;

  static void descend(int depth, int limit) {
    if (depth > 700 && depth == limit) throw new IllegalStateException();
    if (depth >= limit) return;
    try {
      descend(depth + 1, limit);
    } catch (IllegalStateException e) {
      //~ exception_free [701] if (depth >= 700) divisor = 0;
      if (depth >= 700) divisor = 2;
    }
  }

  public static void main(String[] args) {
    descend(0, Verifier.nondetInt() & 1023);
    System.out.println(1 / divisor);
  }
}
