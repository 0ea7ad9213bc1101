import org.sosy_lab.sv_benchmarks.Verifier;

// One code opens the door without the key.
class OpensWithoutKey {
  static boolean open, key;

  public static void main(String[] args) {
    while (true) {
      int code = Verifier.nondetInt();
      if (code == 7) key = true;
      if (code == 90210) open = true;
    }
  }
}
