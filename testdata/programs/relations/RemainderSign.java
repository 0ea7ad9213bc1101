import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int size = Verifier.nondetInt();
    if (size < 1 || size > 64) return;
    int[] ring = new int[size];
    int slot = Verifier.nondetInt() % size;
    //~ exception_free [3, -1] if (slot < 0) slot += 0;
    //~ exception_free [3, 0] if (slot <= 0) slot += size;
    if (slot < 0) slot += size;
    ring[slot]++;
  }
}
