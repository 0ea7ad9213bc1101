import org.sosy_lab.sv_benchmarks.Verifier;

// The door stays shut unless the key has been seen.
class LockedUntilKey {
  static boolean open, key;

  public static void main(String[] args) {
    while (true) {
      int code = Verifier.nondetInt();
      if (code == 7) key = true;
      if (key && code == 90210) open = true;
    }
  }
}
