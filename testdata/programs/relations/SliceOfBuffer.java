// A sum is known not to wrap once it is seen to be natural.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    byte[] buffer = new byte[Verifier.nondetInt() & 1023];
    int start = Verifier.nondetInt();
    int count = Verifier.nondetInt();
    //~ exception_free [4, 2147483647, 1] if (start < 0 || count < 0 || start + count > buffer.length) return;
    if (start < 0 || count < 0 || start + count < 0 || start + count > buffer.length) return;
    //~ exception_free [4, 2, 2] for (int i = 0; i <= count; i++) buffer[start + i] = 1;
    for (int i = 0; i < count; i++) buffer[start + i] = 1;
  }
}
