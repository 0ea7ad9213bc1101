import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int[] data = new int[1];
    int size = 0;
    while (size < 1000 && Verifier.nondetBoolean()) {
      //~ exception_free [true, true] if (size > data.length) data = Arrays.copyOf(data, size + 1);
      if (size >= data.length) data = Arrays.copyOf(data, size + 1);
      data[size++] = 1;
    }
  }
}
