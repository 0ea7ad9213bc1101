// The absolute value of the least int is negative; floorMod never is for a positive divisor.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int hash = Verifier.nondetInt();
    int[] table = new int[7];
    //~ exception_free [-2147483648] table[Math.abs(hash) % 7]++;
    table[Math.abs(hash % 7)]++;
    //~ exception_free [1] table[Math.floorMod(hash, -7)]++;
    table[Math.floorMod(hash, 7)]++;
    //~ exception_free [7] table[Math.max(0, Math.min(hash, 7))]++;
    table[Math.max(0, Math.min(hash, 6))]++;
  }
}
