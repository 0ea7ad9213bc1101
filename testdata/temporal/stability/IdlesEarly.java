import org.sosy_lab.sv_benchmarks.Verifier;

// The idle loop can come before the last write.
class IdlesEarly {
  static int mode;

  public static void main(String[] args) {
    mode = 1;
    if (Verifier.nondetInt() != 4711) mode = 2;
    while (true) {}
  }
}
