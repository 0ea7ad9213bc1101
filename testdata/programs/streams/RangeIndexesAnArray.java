import java.util.*;
import java.util.stream.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int length = Verifier.nondetInt();
    if (length < 0 || length > 50) return;
    int[] weights = new int[length];
    //~ exception_free [3] IntStream.rangeClosed(0, length).map(i -> weights[i]).sum();
    IntStream.range(0, length).map(i -> weights[i]).sum();
    //~ exception_free [0] int top = Arrays.stream(weights).max().getAsInt();
    int top = Arrays.stream(weights).max().orElse(0);
  }
}
